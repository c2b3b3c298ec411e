import { chooseExport, compose, downloaded } from '../../browser/app/exporting.ts';
import { bricksOf, gridOf } from '../../browser/support/inputs.ts';
import { button, openApp } from '../../browser/support/page.ts';
import { ms, withPage } from './measure.ts';

const PATIENCE_MILLISECONDS = 30 * 60_000;

const DAYS = [
  { day: 16, input: () => gridOf(110, 8), items: ['PNG', 'SVG', 'CSV'], seconds: 10 },
  // In software drawing a frame with the full look takes seconds, so these clips are short.
  {
    day: 22,
    input: () => bricksOf(1400),
    items: ['PNG', 'Whole tower in columns', 'CSV', 'DOT'],
    seconds: 1,
  },
];

const megabytes = (bytes) => `${(bytes / 1e6).toFixed(2)} MB`;

function watchTasks() {
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries())
      globalThis.longestTask = Math.max(globalThis.longestTask, duration);
  }).observe({ type: 'longtask' });
}

async function timeExport(page, work, act) {
  await page.evaluate(() => (globalThis.longestTask = 0));
  const start = performance.now();
  const { length } = await downloaded(page, act, PATIENCE_MILLISECONDS);
  const time = performance.now() - start;
  const longest = await page.evaluate(() => globalThis.longestTask);
  const measured = `${ms(time)}, ${megabytes(length)}, longest task ${longest ? ms(longest) : 'under 50 ms'}`;
  return { work, measured };
}

/** From the click on Cancel until the page has drawn a frame without the progress bar. */
async function timeCancel(page, work) {
  await button(await compose(page, { Video: true, Seconds: 60 }), 'Save').click();
  await page.getByText(/About .* left/).waitFor({ timeout: PATIENCE_MILLISECONDS });
  const { x, y } = await button(page, 'Cancel').boundingBox();
  const start = performance.now();
  await page.mouse.click(x + 10, y + 10);
  await page.waitForFunction(() => !document.querySelector('progress'));
  return { work, measured: ms(performance.now() - start) };
}

/** The most that the page's script holds while it makes a clip, with garbage collected. */
async function weighClip(page, work, settings) {
  const session = await page.context().newCDPSession(page);
  const save = button(await compose(page, settings), 'Save');
  const saving = downloaded(page, () => save.click(), PATIENCE_MILLISECONDS);
  let most = 0;
  let file;
  while (!(file = await Promise.race([saving, page.waitForTimeout(50)]))) {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    most = Math.max(most, usedSize + backingStorageSize);
  }
  return { work, measured: `${megabytes(most)} for a file of ${megabytes(file.length)}` };
}

async function benchMemory(page) {
  await openApp(page, gridOf(110, 8).text);
  const rows = [];
  for (const Seconds of [4, 32]) {
    const settings = { Video: true, Width: 400, Height: 400, Seconds };
    rows.push(await weighClip(page, `Day 16: memory for a ${Seconds} s video`, settings));
  }
  return rows;
}

async function benchDay(page, { day, input, items, seconds }) {
  await page.addInitScript(watchTasks);
  await openApp(page, input().text);
  await page.waitForTimeout(3000);
  const rows = [];
  for (const item of items)
    rows.push(await timeExport(page, `Day ${day}: export ${item}`, () => chooseExport(page, item)));
  for (const [name, settings] of Object.entries({
    image: { Image: true },
    [`${seconds} s GIF`]: { GIF: true, Seconds: seconds },
    [`${seconds} s video`]: { Video: true },
    '3840×2160 image': { Image: true, Width: 3840, Height: 2160 },
  })) {
    const save = button(await compose(page, settings), 'Save');
    rows.push(await timeExport(page, `Day ${day}: composer, ${name}`, () => save.click()));
  }
  await compose(page, { '16:9': true });
  return [...rows, await timeCancel(page, `Day ${day}: cancel a video`)];
}

export async function* benchExport() {
  for (const day of DAYS) yield* await withPage((page) => benchDay(page, day));
  yield* await withPage(benchMemory);
}
