import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { generateGrid } from '../../../src/core/beams/generate.ts';
import { solve } from '../../../src/core/solve.ts';
import { unpackLink } from '../support/links.ts';
import { button, expect, expectAnswers, radio, status, test } from '../support/page.ts';
import { clipboard, editor, findTheBug, openDebug, verdict } from './support.ts';

const OWN_INPUT = generateGrid({ width: 40, height: 40, seed: 4 });

/** Part 1. With `r, c` for `key`, it remembers tiles without their headings. */
const beams = (key, exits = 'EXITS[tile + d] ?? d') => `const grid = require('./lib/read')();
const EXITS = { '/0': '3', '/1': '2', '/2': '1', '/3': '0', '\\\\0': '1', '\\\\1': '0', '\\\\2': '3', '\\\\3': '2', '|0': '13', '|2': '13', '-1': '02', '-3': '02' };
const seen = new Set(), lit = new Set(), beams = [[0, 0, '0']];
for (const [r, c, d] of beams) {
const tile = grid[r]?.[c];
if (!tile || seen.has([${key}].join())) continue;
seen.add([${key}].join()); lit.add([r, c].join());
for (const e of ${exits}) beams.push([r + [0, 1, 0, -1][e], c + [1, 0, -1, 0][e], e]);
}
console.log('Rows:', grid.length, 'Energized:', lit.size);
`;

test('a folder leads to a tiny input, and edits lead on to right', async ({ page }, {
  outputDir,
}) => {
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  for (const [path, text] of Object.entries({
    'day01/main.js': 'console.log(1)',
    'day16/lib/read.js': `module.exports = () => require('fs').readFileSync('input.txt', 'utf8').trim().split('\\n')`,
    'day16/main.js': beams('r, c'),
    'day16/input.txt': OWN_INPUT,
    'node_modules/beams/day16.js': 'console.log("beam")',
  })) {
    await mkdir(dirname(join(outputDir, 'aoc', path)), { recursive: true });
    await writeFile(join(outputDir, 'aoc', path), text);
  }
  await openDebug(page, 16);
  await page.getByLabel('Program folder').setInputFiles(join(outputDir, 'aoc'));
  await expect(page.getByLabel('Run', { exact: true })).toHaveValue('aoc/day16/main.js');
  await expectAnswers(page, solve(OWN_INPUT));

  await findTheBug(page);
  const tiny = await status(page, 'Smallest failing input').textContent();
  await expect(status(page, 'Right answer')).toHaveText(String(solve(tiny).part1));
  await expect(status(page, 'Your answer')).not.toHaveText(String(solve(tiny).part1));
  await expect(page.getByRole('article', { name: /without the heading/ })).toBeVisible();
  await expect(page.getByRole('group', { name: 'Output' }).locator('mark')).toContainText(
    'Energized',
  );
  await expectAnswers(page, solve(tiny));

  await page.getByRole('textbox', { name: 'Tiny input' }).fill('...\n...\n...\n');
  await expect(status(page, 'Your answer')).toHaveText('3');
  await expect(page.getByText('Your program is right on this one.')).toBeVisible();
  await button(page, 'Restore it').click();
  await expect(status(page, 'Smallest failing input')).toHaveText(tiny);

  await button(page, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('scene=');
  expect(JSON.stringify(unpackLink(await clipboard(page)))).not.toContain('EXITS');

  await page.reload();
  await expect(status(page, 'Smallest failing input')).toHaveText(tiny);
  await expect(editor(page)).toContainText('seen.has([r, c].join())');
  await expect(page.locator('iframe')).toHaveCount(0);

  await editor(page).fill(beams('r, c, d', 'EXITS[tile + d]'));
  await expect(verdict(page)).toContainText('TypeError');
  await button(page, 'main.js, line 8').click();
  await expect(editor(page)).toBeFocused();

  await editor(page).fill(beams('r, c, d'));
  await expect(verdict(page)).toContainText('right on your real input');
  await button(page, 'Back to my input').click();
  await expectAnswers(page, solve(OWN_INPUT));

  await page.getByText('Wrong line, or wrong part?').click();
  await page.getByLabel('My answer is').selectOption({ index: 0 });
  await radio(page, 'Part 2').check();
  await button(page, 'Look again').click();
  await expect(verdict(page)).toContainText('gets part 2 wrong');
  const rows = (await status(page, 'Smallest failing input').textContent()).trim().split('\n');
  await expect(status(page, 'Your answer')).toHaveText(String(rows.length));
  await button(page, 'Let the page choose').click();
  await expect(verdict(page)).toContainText('right on your real input, for part 1');

  await editor(page).fill(`if (process.argv.at(-1) !== 'part one') throw 0; ${beams('r, c, d')}`);
  await expect(verdict(page)).toContainText('fails in the same way');
  await page.getByLabel('Arguments').fill('--run "part one"');
  await expect(verdict(page)).toContainText('right on your real input');
  expect(requested.filter((url) => /pyodide|python_stdlib/.test(url))).toEqual([]);
});

test('a loop can be cancelled, and another language gets its command', async ({ page }) => {
  await openDebug(page, 22);
  // It loops only on the user's own input, whose time limit outlasts the test.
  await editor(page).fill(
    'const text = require("fs").readFileSync(0, "utf8"); while (text.startsWith("1,0,1")); throw 0',
  );
  await button(page, 'Find the bug').click();
  await expect(page.getByRole('progressbar', { name: /your own input/ })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled before it finished.')).toBeVisible();
  await editor(page).fill('console.log(46)');
  await findTheBug(page);
  await expect(verdict(page)).toContainText('does not follow its input');

  await editor(page).fill('');
  await page.getByRole('radio', { name: /16/ }).check();
  await editor(page).fill('package main\nfunc main() { dropBricks() }');
  await button(page, 'Find the bug').click();
  await expect(page.getByRole('radio', { name: /22/ })).toBeChecked();
  await expect(page.getByRole('alert')).toContainText('but not Go');
  await button(page, 'Copy command').click();
  await expect
    .poll(() => clipboard(page))
    .toBe('beams-and-bricks shrink input.txt -- go run day22.go');
  await page.getByRole('radio', { name: /16/ }).check();
  await expect(button(page, 'Find the bug')).toBeDisabled();
  await page.getByRole('radio', { name: /22/ }).check();
  await expect(editor(page)).toContainText('dropBricks');
});
