import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { generateBricks } from '../../src/core/bricks/generate.ts';
import { explainAnswer } from '../../src/core/debug/explain.ts';
import { sampleText } from '../../src/core/samples.ts';
import type { Row } from './report.ts';
import { loadLibrary } from './solvers.js';

const INPUTS = {
  '14,000 bricks': () => generateBricks({ count: 14_000, width: 10, depth: 10, seed: 1 }),
  'the Large grid': () => sampleText(16, 'large'),
};

function secondsFor(task: () => void) {
  const start = performance.now();
  task();
  return (performance.now() - start) / 1000;
}

/** `diagnose` on part 2. BASELINE may name the folder of another built checkout to compare with. */
export async function* largeDiagnoseRows(): AsyncGenerator<Row> {
  const { diagnose, solve } = await loadLibrary();
  const folder = process.env.BASELINE;
  const baseline =
    folder && (await import(pathToFileURL(join(folder, 'dist/library/index.js')).href));
  for (const [name, makeText] of Object.entries(INPUTS)) {
    const text = makeText();
    const { part2 } = solve(text);
    const seconds = secondsFor(() => diagnose(text, 2, part2 - 3));
    const before = baseline && secondsFor(() => baseline.diagnose(text, 2, part2 - 3));
    const gain = before ? `, ${(before / seconds).toFixed(1)}× as fast as the baseline` : '';
    yield {
      work: `\`diagnose\` on ${name}, 3 too low`,
      measured: `${seconds.toFixed(1)} s${gain}`,
    };

    // The hardest numbers are a little too low for any ceiling to rule entries out.
    let [shown, shownAt, longestWait] = [0, performance.now(), 0];
    const watch = (fraction: number) => {
      if (fraction === shown) return;
      longestWait = Math.max(longestWait, performance.now() - shownAt);
      [shown, shownAt] = [fraction, performance.now()];
    };
    const hardest = secondsFor(() => explainAnswer(text, 2, Math.round(0.99 * part2), watch));
    watch(1);
    yield {
      work: `The same, 1% too low`,
      measured: `${hardest.toFixed(1)} s; progress stood still for at most ${longestWait.toFixed(0)} ms`,
    };
  }
}
