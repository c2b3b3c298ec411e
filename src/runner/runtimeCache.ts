/** The cache in which the service worker looks for Python's files. */
export const RUNTIME_CACHE = 'beams-and-bricks-python';
