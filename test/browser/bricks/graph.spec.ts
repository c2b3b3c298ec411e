import { referenceBricks } from '../../core/bricks/reference.ts';
import { bricksOf } from '../support/inputs.ts';
import { packLink } from '../support/links.ts';
import {
  button,
  changedShare,
  expect,
  isColourful,
  legend,
  middleOf,
  openApp,
  pixelsOf,
  shareOf,
  status,
  tab,
  test,
  timeline,
} from '../support/page.ts';
import { extentOf, lineField } from '../support/stack.ts';

const viewport = { width: 1000, height: 640 };
test.use({ viewport, reducedMotion: 'reduce' });

const { text } = bricksOf(600);
const graphView = (page) => page.getByLabel('Support graph view');
const rows = (page) => page.getByRole('grid', { name: 'Bricks' }).getByRole('row');

async function openTable(page) {
  await openApp(page, text);
  await tab(page, 'Table').click();
}

async function expectInMiddle(page, line) {
  // A pointer that arrives before the graph does has to move again.
  await expect(async () => {
    await page.mouse.move(...(await middleOf(graphView(page))));
    await expect(page.getByRole('tooltip')).toContainText(`on line ${line}`, { timeout: 500 });
  }).toPass({ timeout: 10_000 });
  await page.mouse.move(0, 0);
}

test('the graph brings a brick to the middle, and keeps its place through reloads and edits', async ({
  page,
}) => {
  const { settledZ, falling } = referenceBricks(text);
  const safeAt = (z) =>
    1 + settledZ.findIndex((each, brick) => each === z && falling[brick].length === 0);
  await openTable(page);
  await lineField(page).fill(String(safeAt(20)));
  await tab(page, 'Support graph').click();
  await expectInMiddle(page, safeAt(20));
  await graphView(page).press('Escape');
  await graphView(page).blur();
  const cleared = await pixelsOf(graphView(page));
  await page.reload();
  await expect
    .poll(async () => changedShare(cleared, await pixelsOf(graphView(page))))
    .toBeLessThan(0.001);

  await lineField(page).fill(String(safeAt(45)));
  await expectInMiddle(page, safeAt(45));
  await button(page, 'Disintegrate').click();
  await expect(button(page, 'Undo')).toBeEnabled();
  await button(page, 'Undo').click();
  await expectInMiddle(page, safeAt(45));

  await page.getByRole('switch', { name: 'Dominator tree' }).check();
  await expect(legend(page)).toContainText('+6 means that 6 others fall');
});

test('a link carries the table’s order and the graph’s position', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openTable(page);
  await button(page, 'Before').dblclick();
  const topRow = await rows(page).nth(1).textContent();
  await tab(page, 'Support graph').click();
  const opening = await pixelsOf(graphView(page));
  for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp', '+']) await graphView(page).press(key);
  await button(page, 'Copy link').click();
  await button(page, 'Dismiss').click();
  const moved = await pixelsOf(graphView(page));
  expect(changedShare(opening, moved)).toBeGreaterThan(0.05);

  const link = await page.evaluate(() => navigator.clipboard.readText());
  // With no saved work to fall back on, all must come from the link.
  const elsewhere = await context.browser().newContext({ viewport, reducedMotion: 'reduce' });
  const other = await elsewhere.newPage();
  await other.goto(link);
  await expect
    .poll(async () => changedShare(moved, await pixelsOf(graphView(other))))
    .toBeLessThan(0.001);
  await tab(other, 'Table').click();
  await expect(other.getByRole('columnheader', { name: 'Before' })).toHaveAttribute(
    'aria-sort',
    'descending',
  );
  await expect(rows(other).nth(1)).toHaveText(topRow);
  await elsewhere.close();
});

test('beside the stack, the graph grows with the timeline', async ({ page }) => {
  const view = { tab: 'both', followDrop: false };
  await page.goto(`./#${packLink({ day: 22, input: { text }, view })}`);
  const colourful = async () => shareOf(await pixelsOf(graphView(page)), isColourful);
  await expect.poll(colourful).toBeGreaterThan(0.03);
  const whole = await colourful();
  await timeline(page).fill('0');
  await expect.poll(colourful).toBeLessThan(whole / 3);

  // One more brick changes little, unless the camera goes to it.
  await timeline(page).fill('500');
  const unfollowed = await pixelsOf(graphView(page));
  await page.getByRole('switch', { name: 'Follow' }).check();
  await timeline(page).fill('501');
  expect(changedShare(unfollowed, await pixelsOf(graphView(page)))).toBeGreaterThan(0.05);
});

test('after Disintegrate, the keys go on from where the brick was', async ({ page }) => {
  await openTable(page);
  const { settledZ, falling } = referenceBricks(text);
  const line =
    1 + settledZ.findIndex((z, brick) => brick > 300 && z > 40 && !falling[brick].length);
  const disintegrateThen = async (view, key) => {
    await lineField(page).fill(String(line));
    await view.press('Delete');
    await expect(page.getByText('599 bricks', { exact: true })).toBeVisible();
    await expect(lineField(page)).toHaveValue('');
    await view.press(key);
    await expect(lineField(page)).not.toHaveValue('');
    const next = Number(await lineField(page).inputValue());
    await button(page, 'Undo').click();
    await expect(page.getByText('600 bricks', { exact: true })).toBeVisible();
    return next;
  };
  const heightOf = (next) => settledZ[next < line ? next - 1 : next];
  expect(await disintegrateThen(page.getByRole('grid'), 'ArrowDown')).toBe(line);
  expect(heightOf(await disintegrateThen(page.getByRole('grid'), ']'))).toBeGreaterThan(25);
  await tab(page, 'Support graph').click();
  expect(heightOf(await disintegrateThen(graphView(page), 'ArrowUp'))).toBeGreaterThan(25);
});

test('the table keeps its order and place, and its headings do not disintegrate', async ({
  page,
}) => {
  await openTable(page);
  const part2 = await status(page, 'Part 2').textContent();
  await rows(page).nth(3).click();
  await button(page, 'Before').dblclick();
  await page.keyboard.press('Backspace');
  await page.reload();
  await expect(page.getByRole('columnheader', { name: 'Before' })).toHaveAttribute(
    'aria-sort',
    'descending',
  );
  await expect(status(page, 'Part 2')).toHaveText(part2);
  await expect(button(page, 'Undo')).toBeDisabled();

  const table = page.getByRole('grid');
  const selected = page.getByRole('row', { selected: true });
  for (const [key, row] of [
    ['End', 600],
    ['PageDown', 600],
    ['PageUp', 590],
    ['Home', 1],
    ['ArrowUp', 1],
    ['PageDown', 11],
    ['ArrowDown', 12],
  ] as const) {
    await table.press(key);
    await expect(selected).toHaveAttribute('aria-rowindex', String(row + 1));
  }
  await table.press('Escape');
  await expect(selected).toHaveCount(0);
  await table.press('Tab');
  await expect(table.getByRole('button').first()).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(selected).toHaveAttribute('aria-rowindex', '13');
  await expect(table).toBeFocused();

  await lineField(page).fill('300');
  await expect(selected).toContainText(text.split('\n')[299]);
  const top = await rows(page).nth(1).getAttribute('aria-rowindex');
  expect(Number(top)).toBeGreaterThan(30);
  await button(page, 'Disintegrate').click();
  await expect(page.getByRole('grid')).toHaveAttribute('aria-rowcount', '600');
  await expect(rows(page).nth(1)).toHaveAttribute('aria-rowindex', top);

  await page.getByRole('switch', { name: 'Hide answers' }).check();
  await expect(rows(page).nth(1).getByRole('gridcell').nth(1)).toHaveText('');
});

test('the table sets the user’s counts beside the right ones', async ({ page }) => {
  const small = bricksOf(40).text;
  const counts = referenceBricks(small).falling.map((fallen) => fallen.length);
  await openApp(page, small);
  await tab(page, 'Table').click();
  await tab(page, 'Debug').click();
  await page.getByRole('radio', { name: /output/i }).check();
  await page.getByRole('radio', { name: 'Fall counts' }).check();
  await page.getByRole('textbox', { name: /output/i }).fill(counts.with(4, 77).join('\n'));
  await button(page, 'Compare').click();
  await expect(page.getByRole('columnheader', { name: 'Yours' })).toBeVisible();
  await expect(page.getByRole('gridcell', { name: /^Wrong/ })).toHaveText(['77']);
});

test('a graph keeps its scale and its selection in view when the view shrinks', async ({
  page,
}) => {
  const { settledZ, falling } = referenceBricks(text);
  const line = 1 + settledZ.findIndex((z, brick) => z > 30 && falling[brick].length === 0);
  await page.emulateMedia({ colorScheme: 'light' });
  await openTable(page);
  await lineField(page).fill(String(line));
  await tab(page, 'Support graph').click();
  const isAccent = (r, g, b) => Math.abs(r - 163) + Math.abs(g - 74) + Math.abs(b - 6) < 20;
  const ringWidth = async () => extentOf(await pixelsOf(graphView(page)), isAccent).width;
  const before = await ringWidth();
  expect(before).toBeGreaterThan(35);
  await page.setViewportSize({ width: 1000, height: 530 });
  await expect.poll(ringWidth).toBeCloseTo(before, -0.6);
});
