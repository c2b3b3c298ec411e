import { Bench } from 'tinybench';

const ROUNDS = 7;

/**
 * Times two tasks in alternating rounds, so that a busy machine slows both alike. Gives the second's
 * time over the first's for each round, and each task's time in its best round, in ms.
 */
export function race(first: () => void, second: () => void) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => {
    const bench = new Bench({
      time: 300,
      iterations: 2,
      warmup: round === 0,
      warmupTime: 500,
      warmupIterations: 1,
      throws: true,
    });
    bench.add('first', first, { async: false }).add('second', second, { async: false });
    return bench.runSync().map(({ result }) => ('latency' in result ? result.latency.p50 : NaN));
  });
  return {
    ratios: rounds.map(([one, other]) => other / one),
    times: [0, 1].map((task) => Math.min(...rounds.map((times) => times[task]))),
  };
}
