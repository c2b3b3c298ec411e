import { drawnMap, gridPixels, locateTiles, openGrid } from '../support/grid.ts';
import { firstSample } from '../support/inputs.ts';
import { packLink } from '../support/links.ts';
import { button, changedShare, expect, status, test, timeline } from '../support/page.ts';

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
  await openGrid(page, { sample: 'example' });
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
  await openGrid(page, { sample: 'example' });
  const tileAt = await locateTiles(page, 10);
  for (const [row, column, heading] of [
    [9.4, 9, 'north'],
    [9, 9.9, 'west'],
    [9.9, 9, 'north'],
    [9.4, 9, 'west'],
  ] as const) {
    const [x, y] = tileAt(row, column);
    await page.mouse.click(x, y);
    await page.mouse.move(x + 1, y);
    await expectBeam(page, `row 9, column 9, heading ${heading}`);
    await expect(page.getByRole('tooltip')).toContainText(`column 9, heading ${heading}`);
  }
});

test('a preview lies over the pinned beam, and never passes for it', async ({ page }) => {
  await openGrid(page, { sample: 'example' });
  const tileAt = await locateTiles(page, 10);
  const tooltip = page.getByRole('tooltip');
  const isDashed = async () =>
    (await gridPixels(page)).around(tileAt(5, 9.3), 6).some((colour) => Math.min(...colour) > 230);
  await page.mouse.move(...tileAt(5, 9.3));
  await expect(tooltip).toContainText(/Entry at row 5, column 9, heading west.*Energizes 6 tiles/);
  await expect(tooltip).toContainText('leaves it dark');
  await expectBeam(page, 'row 0, column 0, heading east', 46);

  await timeline(page).fill('3');
  await page.mouse.move(0, 0);
  expect(await isDashed()).toBe(false);
  const alone = await drawnMap(page, tileAt, 10);
  await page.mouse.move(...tileAt(5, 9.3));
  await expect(tooltip).toBeVisible();
  await expectBeam(page, 'row 0, column 0, heading east', 4);
  expect(await drawnMap(page, tileAt, 10)).toBe(alone);
  expect(await isDashed()).toBe(true);
});

test('at real size an edge is hit from well outside it, and the ranking follows', async ({
  page,
}) => {
  await openGrid(page, { sample: 'real-size' });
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
  await expect(page.getByText('7,899–8,277 from 284 entries')).toBeVisible();
});

test('the sweep takes every entry in turn, and ends on the best', async ({ page }) => {
  await openGrid(page, { sample: 'example' });
  await button(page, 'Sweep').click();
  await button(page, 'Pause').click();
  await timeline(page).fill('1');
  await expectBeam(page, 'row 0, column 1, heading south', 45);
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', 'best so far 45');
  const early = await gridPixels(page);
  await timeline(page).fill('12');
  await expectBeam(page, 'row 2, column 9, heading west');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', 'best so far 51');
  expect(changedShare(early, await gridPixels(page))).toBeGreaterThan(0.02);

  await timeline(page).fill('38');
  await button(page, 'Play').click();
  await expectBeam(page, 'row 0, column 3, heading south', 51);
  await button(page, 'Close Sweep').click();
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /^step/);
  expect(count(await drawnMap(page, await locateTiles(page, 10), 10))).toBe(51);
});

test('hidden answers are in no count, tooltip, list or star', async ({ page }) => {
  const link = { day: 16, input: { sample: 'example' }, page: { hideAnswers: true } };
  await page.goto(`./#${packLink(link)}`);
  await expectBeam(page, 'row 0, column 0, heading east');
  const tileAt = await locateTiles(page, 10);
  await page.mouse.click(...tileAt(-0.9, 3));
  await expectBeam(page, 'row 0, column 3, heading south');
  await expect(page.getByRole('tooltip')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/\b(46|51)\b/, { useInnerText: true });
  await expect(button(page, 'Best entry')).toBeDisabled();
  await button(page, 'First entry').click();
  const { around } = await gridPixels(page);
  expect(around(tileAt(-1, 3), 14).filter(([r]) => r > 200)).toEqual([]);
});
