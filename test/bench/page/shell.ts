import { gzipSync } from 'node:zlib';
import { median } from 'd3-array';
import { bricksOf, gridOf } from '../../browser/support/inputs.ts';
import { button, nextFrames, openApp, pasteAndSolve, tab } from '../../browser/support/page.ts';
import { ms, scriptTime, timeAfterClick, timeRow, withPage } from './measure.ts';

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

async function benchCopyLink(page) {
  await openApp(page);
  const rows = [];
  for (const { day, text } of [gridOf(110, 8), bricksOf(1400)]) {
    await pasteAndSolve(page, text);
    await page.waitForTimeout(2000);
    const time = await timeAfterClick(button(page, 'Copy link'), '.toast', 'Link copied');
    await button(page, 'Dismiss').click();
    const { length } = await page.evaluate(() => navigator.clipboard.readText());
    rows.push({ work: `Day ${day}: Copy link`, measured: `${ms(time)}, ${length} characters` });
  }
  return rows;
}

async function benchLessons(page) {
  await openApp(page);
  await tab(page, 'Learn').click();
  const rows = [];
  for (const day of ['Day 16', 'Day 22']) {
    await page.getByRole('radio', { name: day }).check();
    await page.waitForTimeout(3000);
    const steps = await page.getByLabel('Go to step').locator('option').count();
    const times = [];
    for (let step = 1; step < steps; step++)
      times.push(await scriptTime(page, () => button(page, 'Next').press('Enter'), 1));
    rows.push(
      timeRow(`${day}: script for a lesson's step, first visit, median`, median(times)),
      timeRow(`${day}: script for its slowest step`, Math.max(...times)),
    );
  }
  return rows;
}

export async function* benchShell() {
  yield* await withPage(benchFirstLoad);
  yield* await withPage(benchCopyLink);
  yield* await withPage(benchLessons);
}
