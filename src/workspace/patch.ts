/** Replaces `length` characters at `start` with `text`. */
export interface Patch {
  start: number;
  length: number;
  text: string;
}

export const NO_PATCH: Patch = { start: 0, length: 0, text: '' };

export function applyPatch(target: string, { start, length, text }: Patch): string {
  return target.slice(0, start) + text + target.slice(start + length);
}

/** The patch that takes `patch` back out of `applyPatch(target, patch)`. */
export function invertPatch(target: string, { start, length, text }: Patch): Patch {
  const removed = target.slice(start, start + length);
  // A slice keeps its whole parent alive, which for a history means one copy of the text a step.
  const detached = length < target.length ? structuredClone(removed) : removed;
  return { start, length: text.length, text: detached };
}

export function replaceAll(target: string, text: string): Patch {
  return { start: 0, length: target.length, text };
}

/** The smallest single patch from one text to the other. */
export function diff(from: string, to: string): Patch {
  const shorter = Math.min(from.length, to.length);
  let start = 0;
  while (start < shorter && from[start] === to[start]) start++;
  let tail = 0;
  while (tail < shorter - start && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return { start, length: from.length - start - tail, text: to.slice(start, to.length - tail) };
}
