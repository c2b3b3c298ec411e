// The page's benchmark. Name some of its parts to run only those: `shell`, `beams`, `bricks`.
import { printHeader, printRow } from '../report.ts';
import { benchBeams } from './beams.ts';
import { benchBricks } from './bricks.ts';
import { benchShell } from './shell.ts';

const parts = { shell: benchShell, beams: benchBeams, bricks: benchBricks };
const wanted = process.argv.slice(2);

printHeader();
for (const [name, bench] of Object.entries(parts)) {
  if (wanted.length === 0 || wanted.includes(name)) for await (const row of bench()) printRow(row);
}
