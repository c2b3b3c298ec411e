import { Bench } from 'tinybench';

/** Runs each task over and over, one after the other, and gives its median time in ms. */
export function medianTimes(tasks, warmup) {
  const bench = new Bench({
    time: 300,
    iterations: 2,
    warmup,
    warmupTime: 500,
    warmupIterations: 1,
    throws: true,
  });
  tasks.forEach((task, index) => bench.add(`task ${index}`, task, { async: false }));
  return bench.runSync().map(({ result }) => result.latency.p50);
}
