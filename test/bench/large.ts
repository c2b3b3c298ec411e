import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { LIMITS } from '../../src/core/input/limits.ts';
import { GRID_SHAPES } from '../core/beams/shapes.ts';
import { BRICK_SHAPES } from '../core/bricks/shapes.ts';
import { withFiles } from './inputs.ts';
import type { Row } from './report.ts';

const SOLVE_FILE = fileURLToPath(new URL('solveFile.js', import.meta.url));
/** On Linux a process's peak memory starts at its parent's, so a small one stands between. */
const RELAY =
  "child_process.execFileSync(process.execPath, process.argv.slice(1), { stdio: 'inherit' })";
const DAYS = [
  { shapes: GRID_SHAPES, limit: LIMITS.tiles, unit: 'tiles' },
  { shapes: BRICK_SHAPES, limit: LIMITS.bricks, unit: 'bricks' },
];

interface Cost {
  firstMs: number;
  bestMs: number;
  megabytes: number;
  addedMegabytes: number;
}

/** Both sections need the runs at the limit, which are the slow ones. */
const costs = new Map<string, Cost>();

function cost(shapes: Record<string, (size: number) => string>, shape: string, size: number): Cost {
  const key = `${shape} ${size}`;
  if (!costs.has(key)) {
    const output = withFiles([shapes[shape](size)], ([file]) =>
      execFileSync(process.execPath, ['-e', RELAY, SOLVE_FILE, file], { encoding: 'utf8' }),
    );
    costs.set(key, JSON.parse(output));
  }
  return costs.get(key);
}

/** The first call in a new process, and that whole process's peak memory. */
export function* limitRows(): Generator<Row> {
  for (const { shapes, limit, unit } of DAYS) {
    for (const shape of Object.keys(shapes)) {
      const { firstMs, megabytes } = cost(shapes, shape, limit);
      yield {
        work: `${limit.toLocaleString('en')} ${unit}: ${shape}`,
        measured: `${firstMs.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`,
      };
    }
  }
}

/** From a tenth of the limit to the limit: the best of three calls, and memory beyond Node's own. */
export function* scalingRows(): Generator<Row> {
  for (const { shapes, limit, unit } of DAYS) {
    for (const shape of Object.keys(shapes)) {
      const [small, large] = [Math.round(limit / 10), limit].map((size) =>
        cost(shapes, shape, size),
      );
      const time = large.bestMs / small.bestMs;
      const memory = large.addedMegabytes / small.addedMegabytes;
      yield {
        work: `Ten times the ${unit}: ${shape}`,
        measured: `${time.toFixed(1)}× the time, ${memory.toFixed(1)}× the memory`,
      };
    }
  }
}
