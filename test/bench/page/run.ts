// The page's benchmark. Name some of its parts to run only those. With `--beside COMMIT` or
// `--beside FOLDER`, the frames are also measured in that build.
import { parseArgs } from 'node:util';
import { printHeader, printRow } from '../report.ts';
import { chooseBaseline } from './baseline.ts';
import { benchBeams } from './beams.ts';
import { benchBricks, benchMillionBricks, benchWideBricks } from './bricks.ts';
import { benchDebug } from './debug.ts';
import { benchExport } from './export.ts';
import { benchOpening } from './opening.ts';
import { benchShell } from './shell.ts';

const parts = {
  shell: benchShell,
  opening: benchOpening,
  beams: benchBeams,
  bricks: benchBricks,
  'million-bricks': benchMillionBricks,
  'wide-bricks': benchWideBricks,
  debug: benchDebug,
  export: benchExport,
};
const { values, positionals: wanted } = parseArgs({
  options: { beside: { type: 'string' } },
  allowPositionals: true,
});
if (values.beside) chooseBaseline(values.beside);

printHeader();
for (const [name, bench] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) for await (const row of bench()) printRow(row);
}
