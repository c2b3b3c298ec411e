import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import wasm from 'advent-of-code-wasm';
import { realSizeInputs, withFiles } from './inputs.ts';
import { race } from './race.ts';
import { summarise, type Row } from './report.ts';

const LIBRARY = new URL('../../dist/library/index.js', import.meta.url);
const COMMAND = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));
const SPEED_TARGETS = { 16: 120, 22: 250 };
const COMMAND_TARGET = 1.5;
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

/** The library against advent-of-code-wasm, from text to both answers. */
export async function* speedRows(folder?: string): AsyncGenerator<Row> {
  const { solve } = await import(LIBRARY.href);
  for (const { day, texts } of inputsByDay(folder)) {
    const rival = (text: string) => [1, 2].map((part) => Number(wasm.solve(2023, day, part, text)));
    for (const text of texts) {
      const { part1, part2 } = solve(text);
      assert.deepEqual([part1, part2], rival(text));
    }
    const { ratios, times } = race(
      () => texts.forEach((text) => solve(text)),
      () => texts.forEach(rival),
    );
    const { median, text } = summarise(ratios, 0);
    const [ours, theirs] = times.map((time) => time / texts.length);
    yield {
      work: `Day ${day}, ${texts.length} real-size inputs, against advent-of-code-wasm`,
      target: `${SPEED_TARGETS[day]}×`,
      measured: `${text}: ${(ours * 1000).toFixed(0)} µs against ${theirs.toFixed(1)} ms`,
      met: median >= SPEED_TARGETS[day],
    };
  }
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
    const { median, text } = summarise(ratios, 2);
    yield {
      work: `Command, day ${day}, real size, against \`node -e 0\``,
      target: `${COMMAND_TARGET}×`,
      measured: `${text}: ${times[1].toFixed(1)} ms against ${times[0].toFixed(1)} ms`,
      met: median <= COMMAND_TARGET,
    };
  }
}
