import assert from 'node:assert/strict';
import { LIMITS } from '../../src/core/input/limits.ts';
import { realSizeInputs } from './inputs.ts';
import type { Row } from './report.ts';
import { loadLibrary } from './solvers.js';

/** Pieces that pass a limit when repeated to nearly the largest text. */
const OVERSIZED = [`${'.'.repeat(5000)}\n`, '.\r\n', '0,0,1~0,0,1\n', '"0,0,1~0,0,1",\r\n'];

function slowest(work: string, tasks: (() => void)[]): Row {
  const times = tasks.map((task) => {
    const start = performance.now();
    task();
    return performance.now() - start;
  });
  const most = Math.max(...times);
  return {
    work: `${work}, slowest of ${tasks.length}`,
    measured: `${most.toFixed(0)} ms`,
  };
}

/** The whole catalogue of mistakes, for both parts, with numbers near the right one and far off. */
export async function* diagnoseRows(folder?: string): AsyncGenerator<Row> {
  const { diagnose, solve } = await loadLibrary();
  for (const day of [16, 22] as const) {
    const tasks = realSizeInputs(day, folder).flatMap((text) =>
      [1, 2].flatMap((part) => {
        const right = solve(text)[`part${part}`];
        return [right - 3, 2 * right].map((answer) => () => diagnose(text, part, answer));
      }),
    );
    if (tasks.length > 0) yield slowest(`Day ${day}, real size, \`diagnose\``, tasks);
  }
}

export async function* refusalRows(): AsyncGenerator<Row> {
  const { solve } = await loadLibrary();
  const tasks = OVERSIZED.map((piece) => {
    const text = piece.repeat(LIMITS.textSize / piece.length);
    return () => assert.throws(() => solve(text), /limit/);
  });
  yield slowest('Refusing 64 MB of tiles or bricks', tasks);
}
