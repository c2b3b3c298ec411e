import { medianTimes } from './medianTimes.js';

const ROUNDS = 7;

export interface Race {
  /** The second task's time over the first's, in each round. */
  ratios: number[];
  /** Each task's time in its best round, in ms. */
  times: number[];
}

/** Times two tasks in alternating rounds, so that a busy machine slows both alike. */
export function race(first: () => void, second: () => void): Race {
  return compare((round) => medianTimes([first, second], round === 0));
}

export function compare(timeBoth: (round: number) => number[]): Race {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => timeBoth(round));
  return {
    ratios: rounds.map(([one, other]) => other / one),
    times: [0, 1].map((task) => Math.min(...rounds.map((times) => times[task]))),
  };
}
