import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generateGrid } from '../../../src/core/beams/generate.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { bricksExample, bricksOf, gridOf } from '../../browser/support/inputs.ts';
import {
  button,
  nextFrames,
  openApp,
  inputBox,
  pasteAndSolve,
  status,
} from '../../browser/support/page.ts';
import { median, ms, timeRow, withPage } from './measure.ts';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Notes when a paste starts, when the answer is in the page, and when a canvas is next painted. */
function watchPastes() {
  addEventListener('paste', () => (globalThis.times = { pasted: performance.now() }), true);
  new MutationObserver(() => {
    const answered = document.querySelector('[aria-label="Part 2"]')?.textContent;
    if (!answered || !globalThis.times || globalThis.times.answered) return;
    const { times } = globalThis;
    times.answered = performance.now();
    // A task posted from a frame's callback runs once that frame has been drawn.
    requestAnimationFrame(() => setTimeout(() => (times.drawn = performance.now())));
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

async function pasteTimes(page, inputOf) {
  const rounds = [];
  for (const seed of SEEDS) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), inputOf(seed).text);
    await inputBox(page).press('ControlOrMeta+a');
    await page.waitForTimeout(300);
    await page.keyboard.press('ControlOrMeta+v');
    await page.waitForFunction(() => globalThis.times.drawn);
    rounds.push(await page.evaluate(() => globalThis.times));
    await page.waitForTimeout(500);
  }
  return (work, event, limit?) => {
    const times = rounds.map((round) => round[event] - round.pasted);
    return timeRow(work, median(times), limit, ` (first paste ${ms(times[0])})`);
  };
}

async function benchPaste(page) {
  await page.addInitScript(watchPastes);
  await openApp(page);
  await page.waitForTimeout(3000);
  const grid = await pasteTimes(page, (seed) => gridOf(110, seed));
  const bricks = await pasteTimes(page, (seed) => bricksOf(1400, seed));
  return [
    grid('Day 16: paste to answers', 'answered', 50),
    grid('Day 16: paste to picture', 'drawn', 100),
    bricks('Day 22: paste to answers', 'answered', 50),
    bricks('Day 22: paste to that frame drawn', 'drawn'),
  ];
}

async function benchFirstLoad(page) {
  const scripts = [];
  page
    .context()
    .on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
  await openApp(page);
  await nextFrames(page);
  const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  return [
    {
      work: 'Script loaded before day 16 is usable, gzipped',
      target: '200 kB',
      measured: `${(bytes / 1000).toFixed(0)} kB`,
      met: bytes <= 200_000,
    },
  ];
}

async function benchLargeFile(page, name, text) {
  // On the right day already, so that starting WebGL is not counted against the file.
  await openApp(page, text.includes('~') ? bricksExample.text : undefined);
  await page.waitForTimeout(3000);
  await page.evaluate(() => {
    globalThis.longestTask = 0;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries())
        globalThis.longestTask = Math.max(globalThis.longestTask, duration);
    }).observe({ type: 'longtask' });
  });
  const folder = mkdtempSync(join(tmpdir(), 'beams-and-bricks-'));
  writeFileSync(join(folder, name), text);
  const start = performance.now();
  await page.locator('input[type=file]').setInputFiles(join(folder, name));
  await page.getByText(name, { exact: true }).first().waitFor({ timeout: 60_000 });
  await status(page, 'Part 1').filter({ hasText: /\d/ }).waitFor();
  const answered = performance.now() - start;
  await page.waitForTimeout(6000);
  rmSync(folder, { recursive: true });
  const longest = await page.evaluate(() => globalThis.longestTask);
  return [
    { work: `${name}: file to answers`, measured: ms(answered) },
    {
      work: `${name}: longest main-thread task`,
      target: '100 ms',
      measured: longest ? ms(longest) : 'under 50 ms',
      met: longest <= 100,
    },
  ];
}

async function timeFromClick(control, finished) {
  await control.hover();
  const start = performance.now();
  await Promise.all([finished, control.press('Enter')]);
  return ms(performance.now() - start);
}

async function benchSharing(page) {
  await openApp(page);
  const rows = [];
  for (const [day, { text }, items] of [
    [16, gridOf(110, 8), ['PNG', 'SVG', 'CSV']],
    [22, bricksOf(1400), ['PNG', 'CSV', 'DOT']],
  ] as const) {
    await pasteAndSolve(page, text);
    await page.waitForTimeout(2000);
    const copying = await timeFromClick(
      button(page, 'Copy link'),
      page.getByText('Link copied').waitFor(),
    );
    await button(page, 'Dismiss').click();
    const { length } = await page.evaluate(() => navigator.clipboard.readText());
    rows.push({
      work: `Day ${day}: Copy link`,

      measured: `${copying}, ${length} characters`,
    });
    for (const name of items) {
      await button(page, 'Export').click();
      const measured = await timeFromClick(
        page.getByRole('menuitem', { name }),
        page.waitForEvent('download'),
      );
      rows.push({ work: `Day ${day}: export ${name}`, measured });
    }
  }
  return rows;
}

export async function* benchShell() {
  const largestGrid = generateGrid({ width: 4096, height: 4096, seed: 3 });
  const mostBricks = generateBricks({ count: 1_000_000, width: 10, depth: 10, seed: 3 });
  yield* await withPage(benchFirstLoad);
  yield* await withPage(benchPaste);
  yield* await withPage((page) => benchLargeFile(page, '4,096×4,096 tiles', largestGrid));
  yield* await withPage((page) => benchLargeFile(page, '1,000,000 bricks', mostBricks));
  const padded = mostBricks.replaceAll('\n', `${' '.repeat(40)}\r\n`);
  yield* await withPage((page) => benchLargeFile(page, 'The same, padded to 62 MB', padded));
  yield* await withPage(benchSharing);
}
