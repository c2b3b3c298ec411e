import { rgb } from 'd3-color';
import { LOOKS } from '../../../src/days/beams/draw/look.ts';
import { countDraws } from '../support/drawCounts.ts';
import { drawnMap, gridPixels, gridView, locateTiles, openGrid } from '../support/grid.ts';
import { gridOf } from '../support/inputs.ts';
import {
  button,
  changedShare,
  expect,
  isColourful,
  legend,
  nextFrames,
  openApp,
  pixelsOf,
  radio,
  shareOf,
  status,
  tab,
  test,
  timeline,
  underView,
} from '../support/page.ts';

const brightness = ([r, g, b]) => r + g + b;
const brightest = (colours) => Math.max(...colours.map(brightness));
const darkest = (colours) => Math.min(...colours.map(brightness));
const isWhite = (r, g, b) => Math.min(r, g, b) > 215;

/** A beam along row 0 that turns back and crosses itself at row 2, column 4. */
const CROSSING = ['....\\...', '........', '......\\.', '........', '....\\./.']
  .concat(Array(3).fill('........'))
  .join('\n');

test('light glows, adds up where it crosses, and is white-hot at its front', async ({ page }) => {
  await openGrid(page, { text: CROSSING }, { colour: 'energized' });
  const tileAt = await locateTiles(page, 8);
  const finished = await gridPixels(page);
  const at = (row, column, reach = 0) => finished.around(tileAt(row, column), reach);
  // The nearest dark tile is brighter than one far from any beam.
  expect(brightest(at(0.56, 1.2))).toBeGreaterThan(brightest(at(6.56, 1.2)));
  const blueAround = (row, column) => at(row, column, 2).reduce((sum, [, , b]) => sum + b, 0);
  expect(blueAround(2, 4)).toBeGreaterThan(1.4 * blueAround(1, 4));

  await timeline(page).fill('3');
  const moving = await gridPixels(page);
  const whiteAt = (column) =>
    moving.around(tileAt(0, column), 4).filter((colour) => isWhite(...colour)).length;
  expect(whiteAt(2.85)).toBeGreaterThan(whiteAt(0.1) + 15);
});

test('in the light theme beams are ink on paper, and the front is wet', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'light' });
  await openGrid(page, { text: CROSSING }, { time: 3 });
  const tileAt = await locateTiles(page, 8);
  const { around } = await gridPixels(page);
  const [paper, dry, wet] = [tileAt(6, 1), tileAt(0, 0.1), tileAt(0, 2.9)].map((place) =>
    darkest(around(place, 2)),
  );
  expect(paper).toBeGreaterThan(740);
  expect(dry).toBeLessThan(paper - 300);
  expect(wet).toBeLessThan(dry - 100);
});

test('a splitter flashes as it fires, and marks show where light ends', async ({ page }) => {
  await openGrid(page, { sample: 'example' });
  const tileAt = await locateTiles(page, 10);
  const finished = await gridPixels(page);
  await timeline(page).fill('8');
  const firing = await gridPixels(page);
  const beside = tileAt(7.25, 1.25);
  expect(brightest(firing.around(beside))).toBeGreaterThan(brightest(finished.around(beside)) + 60);
  // A dot where the light leaves at row 2, and a ring where it repeats itself under the first splitter.
  for (const place of [tileAt(2, 9.57), tileAt(0.5, 1.11)]) {
    expect(brightest(finished.around(place, 1))).toBeGreaterThan(560);
    expect(brightest(firing.around(place, 1))).toBeLessThan(400);
  }
});

test('Headings draws each heading in its colour, and Loops marks the loops', async ({ page }) => {
  await openGrid(page, { text: '..\\..\n.....\n.....\n.....\n..-..' }, { colour: 'headings' });
  const tileAt = await locateTiles(page, 5);
  const { around } = await gridPixels(page);
  // Away from the shine of mirrors and splitters, an arrowhead has the pure colour.
  const huesAt = (row, column) => {
    const found = around(tileAt(row, column), 40).map(([r, g, b]) => rgb(r, g, b).formatHex());
    return Object.entries(LOOKS.dark.hues).flatMap(([hue, hex]) =>
      found.includes(hex) ? hue : [],
    );
  };
  const [east, south, west, none] = [huesAt(0, 0), huesAt(2, 2), huesAt(4, 0), huesAt(2, 0)];
  expect({ east, south, west, none }).toEqual({
    east: ['gold'],
    south: ['pink'],
    west: ['green'],
    none: [],
  });

  await openGrid(page, { text: '.....\n./.\\.\n.....\n.\\./.\n.....' }, { showLoops: true });
  const isPink = (r, g, b) => r > 110 && r > g + 55 && b > g + 25 && r > b + 15;
  const map = await drawnMap(page, tileAt, 5, isPink);
  expect(map.slice(6)).toBe('.###.\n.#.#.\n.###.\n.....');
});

test('a comparison’s colours last through a reload and a link, until an entry is pinned', async ({
  page,
}) => {
  await openApp(page, '\\...\n....\n\\...\n....\n');
  await tab(page, 'Debug').click();
  await radio(page, 'My output').check();
  await page.getByRole('textbox', { name: 'Your program’s output' }).fill('#..#\n#...\n####\n....');
  await button(page, 'Compare').click();
  const isRed = (r, g, b) => r > 120 && r > 2 * g && r > 3 * b;
  const expectDifferences = async () => {
    await expect(legend(page)).toContainText('Should be dark');
    await button(page, 'Fit').click();
    const map = await drawnMap(page, await locateTiles(page, 4), 4, isRed);
    expect(map).toBe('...#\n....\n....\n....');
  };
  await expectDifferences();
  await page.reload();
  await expectDifferences();

  await button(page, 'Copy link').click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain('scene=');
  const link = await copied();
  await gridView(page).press(']');
  await expect(legend(page)).toContainText('Arrival step');
  await page.goto(link);
  await expectDifferences();
});

test('at real size each colouring has its own picture, and an idle page draws nothing', async ({
  page,
}) => {
  const drawn = await countDraws(page);
  await page.setViewportSize({ width: 1280, height: 720 });
  await openGrid(page, { sample: 'real-size' });
  const tileAt = await locateTiles(page, 110);
  expect(tileAt(0, 110)[0] - tileAt(0, 0)[0]).toBeGreaterThanOrEqual(560);
  await button(page, 'Best entry').click();
  let before = await pixelsOf(gridView(page));
  expect(shareOf(before, isColourful)).toBeGreaterThan(0.08);
  for (const [label, text] of [
    ['Energized or not', 'Energized'],
    ['Headings', 'North'],
    ['Difference from part 1', 'Only this beam'],
    ['All entries', 'Shared core: 284 or more'],
  ]) {
    await underView(page, (view) => view.getByLabel('Colour by').selectOption({ label }));
    await expect(legend(page)).toContainText(text);
    const now = await pixelsOf(gridView(page));
    expect(changedShare(before, now)).toBeGreaterThan(0.05);
    before = now;
  }
  // The core is blue, and the ways into it are warm.
  expect(shareOf(before, (r, _g, b) => b > r + 50)).toBeGreaterThan(0.05);
  expect(shareOf(before, (r, _g, b) => r > b + 30)).toBeGreaterThan(0.02);

  expect((await drawn()).canvasPaints).toBeGreaterThan(0);
  await page.mouse.move(...tileAt(40, 40));
  await page.mouse.move(...tileAt(50, 50), { steps: 5 });
  await nextFrames(page, 10);
  expect((await drawn()).canvasPaints).toBe(0);
});

test('a large grid is traced in a worker, and scrubbing it leaves no stale patch', async ({
  page,
}) => {
  const { text, best, part1 } = gridOf(500);
  await openGrid(page, { text }, { entry: best, time: 600 });
  const direct = await pixelsOf(gridView(page));
  for (const step of ['900', '200', '590']) {
    await timeline(page).fill(step);
    expect(changedShare(direct, await pixelsOf(gridView(page)))).toBeGreaterThan(0.002);
  }
  await timeline(page).fill('600');
  await expect.poll(async () => changedShare(direct, await pixelsOf(gridView(page)))).toBe(0);
  await button(page, 'First entry').click();
  await expect(status(page, 'Energized tiles')).toHaveText(String(part1));
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 3 });

  test('the canvas is sharp, within the size and the methods of an older Safari', async ({
    page,
  }) => {
    await page.addInitScript(() => delete CanvasRenderingContext2D.prototype.reset);
    await openGrid(page, { sample: 'example' });
    const measure = (read) => () => gridView(page).locator('canvas').evaluate(read);
    await expect.poll(measure((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(3);
    await page.setViewportSize({ width: 2100, height: 1300 });
    const pixels = measure((canvas) => canvas.width * canvas.height);
    await expect.poll(pixels).toBeGreaterThan(4000 ** 2);
    expect(await pixels()).toBeLessThanOrEqual(4096 ** 2);
  });
});
