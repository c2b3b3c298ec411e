import { countDraws } from '../../browser/support/drawCounts.ts';
import { gridView, locateTiles, openGrid } from '../../browser/support/grid.ts';
import { gridOf } from '../../browser/support/inputs.ts';
import { button, middleOf, openApp, status } from '../../browser/support/page.ts';
import { dragCost, frameRows, playCost, scrubCost } from './frames.ts';
import { idleRow, median, scriptTime, timeAfterClick, timeRow, withPage } from './measure.ts';

async function benchRealSize(page) {
  const drawn = await countDraws(page);
  await openApp(page, gridOf(110, 8).text);
  await page.waitForTimeout(2500);
  const tileAt = await locateTiles(page, 110);
  const { mouse } = page;
  const hover = await scriptTime(page, (round) => mouse.move(...tileAt(0, 5 + round)), 60);
  const click = await scriptTime(page, (round) => mouse.click(...tileAt(5 + round, 0)));
  await button(page, 'Edit tiles').click();
  await mouse.move(...(await locateTiles(page, 110))(50, 20));
  const edit = await scriptTime(page, async () => {
    await mouse.down();
    await mouse.up();
    await page.waitForTimeout(60);
  });
  return [
    ...Object.entries({ hover, click, edit }).map(([name, time]) =>
      timeRow(`Day 16: ${name}, script`, time),
    ),
    await idleRow('Day 16', page, drawn),
  ];
}

async function benchLarge(page) {
  await openGrid(page, { sample: 'large' });
  await status(page, 'Energized tiles').filter({ hasText: /\d{7}/ }).waitFor({ timeout: 60_000 });
  await page.waitForTimeout(2500);
  const entries = [];
  for (let round = 0; round < 9; round++) {
    const option = page.getByRole('option', { name: 'column' }).nth(round % 4);
    const [entry] = /row \d+, column \d+,/.exec(await option.innerText());
    entries.push(await timeAfterClick(option, '[aria-label="Entry"]', entry));
    await page.waitForTimeout(300);
  }

  // The slowest of all zoom levels, from the whole grid to single tiles.
  const [x, y] = await middleOf(gridView(page));
  const { mouse } = page;
  let [pan, zoom] = [0, 0];
  await mouse.move(x, y);
  for (let level = 0; level < 12; level++) {
    zoom = Math.max(zoom, await scriptTime(page, () => mouse.wheel(0, -40), 7));
    await mouse.down();
    pan = Math.max(
      pan,
      await scriptTime(page, (round) => mouse.move(x + 9 * (round % 4), y + 9), 7),
    );
    await mouse.up();
  }
  return [
    timeRow('2,000×2,000: pan, script a frame at the slowest zoom', pan),
    timeRow('2,000×2,000: zoom, likewise', zoom),
    timeRow('2,000×2,000: click to new entry drawn', median(entries)),
  ];
}

/** By links, which an older build opens too. */
async function frameCosts(page) {
  const costs = {};
  for (const [name, sample, camera] of [
    ['Day 16, example', 'example', null],
    ['Day 16, real size', 'real-size', null],
    ['Day 16, real size, close', 'real-size', { x: 55, y: 55, zoom: 5 }],
    ['2,000×2,000', 'large', null],
    ['2,000×2,000, close', 'large', { x: 900, y: 900, zoom: 14 }],
  ] as const) {
    await openGrid(page, { sample }, { camera });
    // By then both builds have fetched their other scripts.
    await page.waitForTimeout(6000);
    if (camera) costs[`${name}: pan`] = await dragCost(gridView(page));
    costs[`${name}: scrub`] = await scrubCost(page);
    costs[`${name}: play`] = await playCost(page);
  }
  return costs;
}

async function benchSweep(page) {
  await openGrid(page, { sample: 'real-size' }, { sweep: true, time: 0 });
  return [timeRow('Day 16: sweep, script an entry', (await scrubCost(page)).script, 8)];
}

export async function* benchBeams() {
  yield* await frameRows(frameCosts);
  yield* await withPage(benchSweep);
  yield* await withPage(benchRealSize);
  yield* await withPage(benchLarge);
}
