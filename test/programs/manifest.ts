// Programs as people write them, for the command and the page to hunt in unedited. Each folder is
// a whole project without its input, and is meant for its day's real-size sample.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Day } from '../../src/core/days.ts';
import type { Fault, HuntResult } from '../../src/core/debug/hunt/types.ts';

export interface Program {
  folder: string;
  /** The file to run. */
  main: string;
  day: Day;
  /** The file that it opens, or how else it gets its input. */
  reads: string;
  verdict: HuntResult['verdict'];
  fault?: Fault;
  part?: 1 | 2;
  /** The known mistake that it makes. A faulty program without one has a bug outside the catalogue. */
  mistake?: string;
  /** It has a fixed size, so its failing input is a tiny one padded with blank tiles. */
  isPadded?: boolean;
}

export const STANDARD_INPUT = 'standard input';
export const ARGUMENT = 'an argument';

const right = { verdict: 'right' } as const;
const wrong = (part: 1 | 2, mistake?: string) =>
  ({ verdict: 'faulty', fault: 'wrong answer', part, mistake }) as const;
const fails = (fault: Fault) => ({ verdict: 'faulty', fault }) as const;

function program(path: string, day: Day, reads: string, expected): Program {
  const [folder, ...main] = path.split('/');
  return { folder, main: main.join('/'), day, reads, ...expected };
}

// prettier-ignore
export const PROGRAMS: Program[] = [
  program('right-beams/day16.py', 16, 'input.txt', right),
  program('right-bricks/main.py', 22, STANDARD_INPUT, right),
  program('right-fixed-size/part1.py', 16, 'input', right),
  program('right-checks-answer/solve.py', 16, ARGUMENT, right),
  program('right-node/index.js', 22, 'input.txt', right),

  program('first-tile/lava.py', 16, 'day16.txt', wrong(1, 'entry-tile-ignored')),
  program('default-argument/2023/day16/solution.py', 16, 'inputs/2023/16.txt', wrong(2, 'state-kept-between-entries')),
  program('fixed-size-mirrors/beams.py', 16, 'input.txt', { ...wrong(1, 'mirrors-swapped'), isPadded: true }),
  program('unsorted/sand.py', 22, '22.in', wrong(1, 'not-sorted')),
  program('sum-of-children/day22.py', 22, 'inputs/day22.txt', wrong(2, 'chain-of-sole-supporters')),
  program('checks-example/day22.py', 22, 'input.txt', wrong(1, 'vertical-height-lost')),
  program('counts-itself/b.py', 22, STANDARD_INPUT, wrong(2, 'chain-counts-itself')),
  program('text-sort/day22.mjs', 22, 'input.txt', wrong(1, 'z-sorted-as-text')),
  program('any-for-every/src/day22.ts', 22, 'inputs/day22.txt', wrong(1, 'safe-if-any')),

  program('negative-index/16.py', 16, ARGUMENT, wrong(1)),
  program('wraps-left/part1.py', 16, 'input.txt', wrong(1)),
  program('axis-only/beam.js', 16, STANDARD_INPUT, wrong(1)),
  program('starts-one-in/main.ts', 16, 'input.txt', wrong(2)),
  program('one-cube-lost/slabs.py', 22, 'input.txt', wrong(1)),
  program('nine-wide/tower.py', 22, 'input.txt', wrong(1)),

  program('past-the-edge/floor.py', 16, 'data/input.txt', fails('crash')),
  program('missing-key/jenga.py', 22, 'input.txt', fails('crash')),
  program('endless-recursion/day16.js', 16, ARGUMENT, fails('crash')),
  program('no-memory/beam.py', 16, 'in.txt', fails('hang')),

  program('embedded-input/day16.py', 16, 'input.txt', { verdict: 'unclear' }),
];

/** A program's files by their paths in its folder, with the one to run first. */
export function filesOf({ folder, main }: Program): { path: string; text: string }[] {
  const root = join(import.meta.dirname, folder);
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(root, path)).isFile())
    .map((path) => path.replaceAll('\\', '/'));
  return [...new Set([main, ...paths])].map((path) => ({
    path,
    text: readFileSync(join(root, path), 'utf8'),
  }));
}
