import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { groups, max, median } from 'd3-array';
import { layOut, QUICK_ENV } from '../cli/project.ts';
import { PROGRAMS, type Program } from '../programs/manifest.ts';
import type { Row } from './report.ts';

function kindOf({ main, verdict, fault }: Program) {
  const language = main.endsWith('.py') ? 'Python' : 'JavaScript or TypeScript';
  return `${language}, ${fault ?? verdict}`;
}

function timeHunt(program: Program) {
  const cwd = mkdtempSync(join(tmpdir(), 'beams-and-bricks-'));
  const call = [resolve('dist/cli/main.js'), ...layOut(program, cwd)];
  const start = performance.now();
  const { stderr } = spawnSync(process.execPath, call, { cwd, env: QUICK_ENV, encoding: 'utf8' });
  const seconds = (performance.now() - start) / 1000;
  rmSync(cwd, { recursive: true });
  const runs = Number(/after (\d+) runs/.exec(stderr)[1]);
  return { seconds, runs, ranOwnInput: stderr.includes('Running it on your own input') };
}

/** The whole command, from its start to its end, on each of the test programs. */
export function* huntRows(): Generator<Row> {
  for (const [kind, programs] of groups(PROGRAMS, kindOf)) {
    const hunts = programs.map(timeHunt);
    const [typical, most] = [median, max].map((of) =>
      of(hunts, ({ seconds }) => seconds).toFixed(1),
    );
    const runs = Math.round(median(hunts, ({ runs }) => runs));
    const whole = hunts.filter(({ ranOwnInput }) => ranOwnInput).length;
    yield {
      work: `\`shrink\`: ${kind} (${programs.length})`,
      measured: `median ${typical} s and ${runs} runs, at most ${most} s; ${whole} ran the whole input`,
    };
  }
}
