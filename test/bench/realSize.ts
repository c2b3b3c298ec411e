import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { realSizeInputs, withFiles } from './inputs.ts';
import { compare, race, type Race } from './race.ts';
import { summarise, type Row } from './report.ts';
import { loadSolver } from './solvers.js';

const TIME_ALONE = fileURLToPath(new URL('timeAlone.js', import.meta.url));
const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
/** Settings such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio. */
const BARE = {
  env: Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
  ),
};

function inputsByDay(folder?: string) {
  return ([16, 22] as const)
    .map((day) => ({ day, texts: realSizeInputs(day, folder) }))
    .filter(({ texts }) => texts.length > 0);
}

/**
 * The library against advent-of-code-wasm, from text to both answers. Sharing a process slows the
 * library: once the rival's memory has grown, the engine guards every use of a typed array.
 */
export async function* speedRows(folder?: string): AsyncGenerator<Row> {
  for (const { day, texts } of inputsByDay(folder)) {
    const [ours, rival] = [await loadSolver('ours', day), await loadSolver('rival', day)];
    for (const text of texts) assert.deepEqual(ours(text), rival(text));
    const row = (where: string, { ratios, times }: Race): Row => {
      const { text } = summarise(ratios, 0);
      const [ourMs, rivalMs] = times.map((time) => time / texts.length);
      return {
        work: `Day ${day}, ${texts.length} inputs, against advent-of-code-wasm, ${where}`,
        measured: `${text}: ${(ourMs * 1000).toFixed(0)} µs against ${rivalMs.toFixed(1)} ms`,
      };
    };
    yield row(
      'one process',
      race(
        () => texts.forEach(ours),
        () => texts.forEach(rival),
      ),
    );
    yield row(
      'a process each',
      withFiles(texts, (files) => compare(() => timesAlone(day, files))),
    );
  }
}

function timesAlone(day: number, files: string[]): number[] {
  return ['ours', 'rival'].map((name) =>
    Number(execFileSync(process.execPath, [TIME_ALONE, name, `${day}`, ...files])),
  );
}

/** The whole command, start-up included, against a Node that does nothing. */
export function* commandRows(folder?: string): Generator<Row> {
  for (const { day, texts } of inputsByDay(folder)) {
    let turn = 0;
    const { ratios, times } = withFiles(texts, (files) =>
      race(
        () => execFileSync(process.execPath, ['-e', '0'], BARE),
        () =>
          execFileSync(process.execPath, [COMMAND, 'solve', files[turn++ % files.length]], BARE),
      ),
    );
    const { text } = summarise(ratios, 2);
    yield {
      work: `Command, day ${day}, real size, against \`node -e 0\``,
      measured: `${text}: ${times[1].toFixed(1)} ms against ${times[0].toFixed(1)} ms`,
    };
  }
}
