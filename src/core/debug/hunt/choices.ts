// The numbers in a run that the user can point at, when the hunt has taken the wrong one.
import { group, sort } from 'd3-array';
import { NTHS } from './columns.ts';
import { loosenessOf, nameNumbers } from './numbers.ts';
import type { Place, Run } from './types.ts';

export interface Choice {
  place: Place;
  value: number;
  line: string;
}

/** Of a flood of numbers, those at its start and its end are offered. */
const MOST_AT_EACH_END = 20;

/** In the order printed, standard output first. */
export function choicesIn(run: Pick<Run, Place['stream']>): Choice[] {
  return (['output', 'errors'] as const).flatMap((stream) => {
    const named = nameNumbers(run[stream]);
    const found = sort(named.keys(), loosenessOf).flatMap((name) =>
      NTHS.flatMap((nth) => {
        const number = named.get(name)!.at(nth);
        return number ? { ...number, place: { name, nth, stream } } : [];
      }),
    );
    const firsts = [...group(found, ({ order }) => order).values()].map(([first]) => first);
    return sort(firsts, ({ order }) => order)
      .filter((_, index, all) => index < MOST_AT_EACH_END || all.length - index <= MOST_AT_EACH_END)
      .map(({ place, value, line }) => ({ place, value, line }));
  });
}

export function isSamePlace(one: Place, other: Place): boolean {
  return one.name === other.name && one.nth === other.nth && one.stream === other.stream;
}
