// Measures the built library and command, and prints a Markdown table.
//
//   npm run bench:solver -- [SECTION…] [FOLDER]
//
// With none of the `SECTIONS` named, all run. FOLDER holds real inputs to use instead of look-alikes.
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { largeDiagnoseRows } from './diagnoseLarge.ts';
import { huntRows } from './huntInTerminal.ts';
import { limitRows, scalingRows } from './large.ts';
import { commandRows, speedRows } from './realSize.ts';
import { printHeader, printRow } from './report.ts';
import { diagnoseRows, refusalRows } from './slowest.ts';

const SECTIONS = {
  speed: speedRows,
  command: commandRows,
  diagnose: diagnoseRows,
  largeDiagnose: largeDiagnoseRows,
  hunt: huntRows,
  refusal: refusalRows,
  limits: limitRows,
  scaling: scalingRows,
};

const words = process.argv.slice(2);
const named = words.filter((word) => Object.hasOwn(SECTIONS, word));
const [folder, ...extra] = words.filter((word) => !named.includes(word));
if (extra.length > 0 || (folder !== undefined && !existsSync(folder))) {
  console.error(
    `Give any of ${Object.keys(SECTIONS).join(', ')}, and at most one existing folder.`,
  );
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
console.log('Ratios are the median of alternating rounds, with their range.\n');
printHeader();
for (const section of named.length > 0 ? named : Object.keys(SECTIONS)) {
  for await (const row of SECTIONS[section](folder)) printRow(row);
}
