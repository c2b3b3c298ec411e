// Apart from the registry, so that the page can know the days without loading their solvers.

export const DAYS = [16, 22] as const;
export type Day = (typeof DAYS)[number];

export const SAMPLE_NAMES = ['example', 'real-size', 'large'] as const;
export type SampleName = (typeof SAMPLE_NAMES)[number];

/** One value for each day. */
export function byDay<Value>(make: (day: Day) => Value): Record<Day, Value> {
  return Object.fromEntries(DAYS.map((day) => [day, make(day)])) as Record<Day, Value>;
}
