import { describeEntry } from '../core/beams/entries.ts';
import { decodeText } from '../core/input/decode.ts';
import { solve } from '../core/solve.ts';
import { readInputFile } from './readInputFile.ts';
import { print, readCall, tell } from './terminal.ts';

export async function solveCommand(args: string[]): Promise<void> {
  const { values, positionals } = readCall({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const text = decodeText(await readInputFile(positionals));
  const solution = solve(text);
  solution.notices.forEach(tell);
  if (values.json) return print(JSON.stringify(solution));
  const lines = [`Part 1: ${solution.part1}`, `Part 2: ${solution.part2}`];
  if ('best' in solution) lines.push(`Best entry: ${describeEntry(solution.best)}`);
  print(lines.join('\n'));
}
