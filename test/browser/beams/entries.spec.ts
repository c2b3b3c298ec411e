import { countDraws } from '../support/drawCounts.ts';
import { drawnMap, gridView, locateTiles } from '../support/grid.ts';
import { firstSample, gridExample } from '../support/inputs.ts';
import {
  button,
  changedShare,
  expect,
  isColourful,
  legend,
  openApp,
  pixelsOf,
  shareOf,
  status,
  test,
} from '../support/page.ts';

const PART_1_MAP = `######....
.#...#....
.#...#####
.#...##...
.#...##...
.#...##...
.#..####..
########..
.#######..
.#...#.#..`;

const count = (map) => map.replaceAll(/[^#]/g, '').length;

async function expectBeam(page, entry, tiles?) {
  await expect(status(page, 'Entry')).toHaveText(entry);
  if (tiles) await expect(status(page, 'Energized tiles')).toHaveText(String(tiles));
}

test('the grid draws the beam of part 1, and that of any edge tile clicked', async ({ page }) => {
  await openApp(page, gridExample.text);
  const tileAt = await locateTiles(page, 10);
  await expectBeam(page, 'row 0, column 0, heading east', 46);
  expect(await drawnMap(page, tileAt, 10)).toBe(PART_1_MAP);

  await page.mouse.click(...tileAt(0, 3));
  await page.mouse.move(0, 0);
  await expectBeam(page, 'row 0, column 3, heading south', 51);
  expect(count(await drawnMap(page, tileAt, 10))).toBe(51);
  await button(page, 'First entry').click();
  await expectBeam(page, 'row 0, column 0, heading east', 46);
  await button(page, 'Best entry').click();
  await expectBeam(page, 'row 0, column 3, heading south', 51);
});

test('a corner gives both headings: by its bars, its halves or a second click', async ({
  page,
}) => {
  await openApp(page, gridExample.text);
  const tileAt = await locateTiles(page, 10);
  for (const [row, column, heading] of [
    [9.9, 9, 'north'],
    [9, 9.9, 'west'],
    [9.4, 9, 'north'],
    [9.4, 9, 'west'],
  ] as const) {
    await page.mouse.click(...tileAt(row, column));
    await page.mouse.move(0, 0);
    await expectBeam(page, `row 9, column 9, heading ${heading}`);
  }
});

test('hovering a bar previews its beam, and leaving brings back the pinned one', async ({
  page,
}) => {
  await openApp(page, gridExample.text);
  const tileAt = await locateTiles(page, 10);
  await page.mouse.move(...tileAt(-0.9, 3));
  await expectBeam(page, 'row 0, column 3, heading south', 51);
  await expect(page.getByRole('tooltip')).toContainText('Energizes 51 tiles, rank 1 of 40');
  await page.mouse.move(0, 0);
  await expectBeam(page, 'row 0, column 0, heading east', 46);
});

test('at real size an edge is hit from well outside it, and the ranking follows', async ({
  page,
}) => {
  await openApp(page);
  const tileAt = await locateTiles(page, 110);
  await page.mouse.click(...tileAt(37, -8));
  await page.mouse.move(0, 0);
  await expectBeam(page, 'row 37, column 0, heading east');
  const list = page.getByRole('listbox', { name: 'Ranked entries' });
  await expect(list.getByRole('option', { selected: true })).toContainText(
    'row 37, column 0, east',
  );

  await list.press('Home');
  await expect(status(page, 'Energized tiles')).toHaveText(String(firstSample.part2));
  await list.getByRole('option').nth(2).click();
  const score = await status(page, 'Energized tiles').textContent();
  await expect(list.getByRole('option', { selected: true })).toContainText(
    Number(score).toLocaleString('en'),
  );
  await expect(page.getByText(/\d+ long bars: .* tiles\. \d+ short/)).toBeVisible();
});

test('every colouring, and the loops, has its own picture and legend', async ({ page }) => {
  await openApp(page);
  await button(page, 'Best entry').click();
  let before = await pixelsOf(gridView(page));
  expect(shareOf(before, isColourful)).toBeGreaterThan(0.1);
  const expectNewPicture = async (text) => {
    await expect(legend(page)).toContainText(text);
    const now = await pixelsOf(gridView(page));
    expect(changedShare(before, now)).toBeGreaterThan(0.05);
    before = now;
  };
  for (const [label, text] of [
    ['Energized or not', 'Energized'],
    ['Headings', 'Headings that cross the tile'],
    ['All entries', 'Entries that light the tile'],
    ['Difference from part 1', 'Only this beam'],
  ]) {
    await page.getByLabel('Colour by').selectOption({ label });
    await expectNewPicture(text);
  }
  await page.getByRole('switch', { name: 'Loops' }).check();
  await expectNewPicture('Largest loop');
});

test('the loops overlay marks exactly the tiles on which light goes round', async ({ page }) => {
  await openApp(page, '.....\n./.\\.\n.....\n.\\./.\n.....\n');
  const tileAt = await locateTiles(page, 5);
  await page.getByRole('switch', { name: 'Loops' }).check();
  const isPink = (r, g, b) => r > 70 && b > g + 15;
  expect(await drawnMap(page, tileAt, 5, isPink)).toBe('.....\n.###.\n.#.#.\n.###.\n.....');
});

test('an idle page draws nothing, and nor does pointing at inner tiles', async ({ page }) => {
  const drawn = await countDraws(page);
  await openApp(page);
  const tileAt = await locateTiles(page, 110);
  await page.evaluate(() => document.fonts.ready);
  await page.waitForTimeout(300);
  await drawn();
  await page.mouse.move(...tileAt(40, 40));
  await page.mouse.move(...tileAt(50, 50), { steps: 5 });
  await page.waitForTimeout(500);
  expect(await drawn()).toEqual({ canvasPaints: 0, drawCalls: 0, triangles: 0 });
});

test.describe('on a dense screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the canvas has a pixel for each of the screen’s', async ({ page }) => {
    await openApp(page);
    await expect
      .poll(() =>
        gridView(page)
          .locator('canvas')
          .evaluate((canvas) => canvas.width / canvas.clientWidth),
      )
      .toBe(2);
  });
});

test('a grid too large for the main thread is traced in a worker', async ({ page }) => {
  const rows = Array.from({ length: 600 }, () => '.'.repeat(600));
  rows[0] = `${'.'.repeat(599)}\\`;
  await openApp(page, rows.join('\n'));
  await expectBeam(page, 'row 0, column 0, heading east', 1199);
  expect(shareOf(await pixelsOf(gridView(page)), isColourful)).toBeGreaterThan(0.0005);
  await gridView(page).press(']');
  await expectBeam(page, 'row 1, column 0, heading east', 600);
});
