import { readFile } from 'node:fs/promises';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import {
  button,
  expect,
  expectAnswers,
  legend,
  pasteAndSolve,
  radio,
  pixelsOf,
  shareOf,
  status,
  tab,
  test,
} from '../support/page.ts';
import { clipboard, openDebug } from './support.ts';

const HOOK = '\\....\n.....\n\\..\\.\n.....\n';
const DIAMOND = '0,7,9~2,7,9\n0,7,1~2,7,1\n0,7,4~0,7,4\n2,7,6~2,7,6\n';

const choose = (page, name) => radio(page, name).check();

async function openPanel(page, day, text) {
  await openDebug(page, day, { text });
  await choose(page, 'My number');
}

async function check(page, part, answer) {
  await choose(page, `Part ${part}`);
  await page.getByRole('textbox', { name: 'Your answer' }).fill(String(answer));
  await button(page, 'Check').click();
}

async function compare(page, output) {
  await page.getByRole('textbox', { name: 'Your program’s output' }).fill(output);
  await button(page, 'Compare').click();
}

test('a wrong number leads to its mistake and a tiny input, and back', async ({ page }) => {
  const verdict = status(page, 'Verdict');
  await openPanel(page, 16, HOOK);
  await check(page, 1, 7);
  await expect(verdict).toHaveText('That is right.');
  await check(page, 1, '1,000');
  await expect(verdict).toHaveText('Too high by 993. No known mistake gives this number.');
  const pack = page.getByRole('list', { name: 'Tiny inputs to try by hand' });
  await expect(pack.getByRole('listitem').first()).toContainText(/Right answer: \d+/);
  const saving = page.waitForEvent('download');
  await pack.getByRole('button', { name: 'Download input' }).first().click();
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(/\r\n|^\uFEFF/);

  await check(page, 1, 5);
  await expect(verdict).toContainText(/Too low by 2\..*gives exactly your number/);
  const match = page.getByRole('article', { name: 'The first tile does not act on the beam' });
  await expect(match).toContainText('Weak evidence');
  await expect(match).toContainText('First goes wrong at row 0, column 0');
  await page.reload();
  await expect(match).toContainText('First goes wrong at row 0, column 0');
  await match.getByRole('button', { name: 'Copy input' }).click();
  const tiny = await match.locator('pre').textContent();
  await expect.poll(() => clipboard(page)).toBe(tiny);

  const right = await match.getByRole('definition').first().textContent();
  await match.getByRole('button', { name: 'Open input' }).click();
  await expect(status(page, 'Part 1')).toHaveText(right);
  await expect(verdict).toBeEmpty();
  await button(page, 'Back to my input').click();
  await expect(status(page, 'Part 1')).toHaveText('7');
  await expect(match).toBeVisible();

  await page.getByRole('switch', { name: 'Hide answers' }).check();
  await expect(verdict).toContainText('Too low. ');
  await page.getByRole('switch', { name: 'Hide answers' }).uncheck();

  await tab(page, 'Explore').click();
  await pasteAndSolve(page, '....\n....\n');
  await tab(page, 'Debug').click();
  await expect(page.getByText('The input has changed. Check again.')).toBeVisible();
  await expect(verdict).toBeEmpty();
  await expect(match).toBeHidden();
});

test('an energized map leads to the first wrong tile along the beam', async ({ page }) => {
  await openPanel(page, 16, HOOK);
  await choose(page, 'My output');
  await button(page, 'Copy ours').click();
  await expect.poll(() => clipboard(page)).toBe('#....\n#....\n####.\n...#.\n');

  await compare(page, '#....\n#....\n###\n.....');
  await expect(page.getByRole('alert')).toContainText('Line 3: This row has 3 tiles');
  await compare(page, '#....\n#....\n#....\n#....');
  await expect(status(page, 'Comparison')).toHaveText('Your map lacks 4 tiles and has 1 too many.');
  await expect(button(page, 'row 2, column 1')).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Show the differences' })).toBeChecked();
  const isRed = (r, g, b) => r > 90 && r > 1.6 * g && r > 2 * b;
  expect(shareOf(await pixelsOf(page.getByLabel('Beam grid')), isRed)).toBeGreaterThan(0.005);

  await button(page, 'Copy link').click();
  await expect.poll(() => clipboard(page)).toContain('scene=');
  const link = await clipboard(page);
  await page.getByRole('switch', { name: 'Show the differences' }).uncheck();
  await expect(legend(page)).not.toContainText(/your/i);
  await page.goto(link);
  await expect(legend(page)).toContainText(/your/i);
});

test('settled bricks and fall counts lead to the lowest wrong brick', async ({ page }) => {
  await openPanel(page, 22, DIAMOND);
  await expectAnswers(page, { part1: 3, part2: 3 });
  await choose(page, 'My output');
  await compare(page, '2,7,3~2,7,3\n0,7,4~2,7,4\n0,7,1~2,7,1\n0,7,2~0,7,2');
  await expect(status(page, 'Comparison')).toContainText('2 of 4 bricks');
  await expect(page.getByText('It should land at z = 2, on the brick on line 2.')).toBeVisible();
  await expect(button(page, 'the brick on line 4')).toBeVisible();

  await choose(page, 'Fall counts');
  await compare(page, '0\n2\n0\n0');
  await expect(button(page, 'the brick on line 2')).toBeVisible();

  await expect(page.getByRole('columnheader', { name: /Yours/ })).toBeVisible();
  await tab(page, 'Stack').click();

  await page.reload();
  await expect(legend(page)).toContainText(/wrong|differ/i);
  await expect(button(page, 'the brick on line 2')).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Your program’s output' })).toHaveValue(
    '0\n2\n0\n0',
  );
});

test('on a large input the search shows progress and can be cancelled', async ({ page }) => {
  await openPanel(page, 22, generateBricks({ count: 40_000, width: 10, depth: 10, seed: 1 }));
  await check(page, 2, 999_999_999);
  await expect(page.getByRole('progressbar', { name: 'Trying known mistakes' })).toBeVisible();
  const searching = () => page.workers().filter((worker) => worker.url().includes('diagnosis'));
  await expect.poll(searching).toHaveLength(1);
  const ended = searching()[0].waitForEvent('close');
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled before it finished.')).toBeVisible();
  await ended;
});
