// The names alone, so that the page can know the days without loading their solvers.

export const DAYS = [16, 22] as const;
export type Day = (typeof DAYS)[number];

export const SAMPLE_NAMES = ['example', 'real-size', 'large'] as const;
export type SampleName = (typeof SAMPLE_NAMES)[number];
