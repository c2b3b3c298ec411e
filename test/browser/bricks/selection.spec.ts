import { bricksExample, bricksOf } from '../support/inputs.ts';
import {
  button,
  changedShare,
  expect,
  expectAnswers,
  inputBox,
  isColourful,
  legend,
  middleOf,
  openApp,
  pixelsOf,
  shareOf,
  status,
  test,
} from '../support/page.ts';
import { extentOf, lineField, openStack, stackView } from '../support/stack.ts';

const isOrange = (r, g, b) => r > 150 && g > 95 && g < 185 && b < 70;
const isBlue = (r, g, b) => b > 140 && r < 90 && b > g + 40;
const graphView = (page) => page.getByLabel('Support graph view');
const details = (page) => page.getByRole('region', { name: 'Details' });
const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Two pillars of two cubes. Lines 1 and 2 make the left one. */
const PILLARS = '0,0,1~0,0,1\n0,0,5~0,0,5\n2,0,1~2,0,1\n2,0,3~2,0,3\n';

test('a brick is picked by pointer, keys or line, and explains itself', async ({ page }) => {
  await openStack(page, bricksExample.text);
  const box = await stackView(page).boundingBox();
  const { top, left, right } = extentOf(await pixelsOf(stackView(page)));
  const onTop = [box.x + (left + right) / 2, box.y + top + 40] as const;
  await page.mouse.move(...onTop);
  await expect(page.getByRole('tooltip')).toContainText('Brick G, on line 7');
  await page.mouse.click(...onTop);
  await expect(lineField(page)).toHaveValue('7');
  await expect(details(page)).toContainText(/Before\s*1,1,8~1,1,9.*After\s*1,1,5~1,1,6 fell 3/);

  await details(page).getByRole('button', { name: 'brick F' }).click();
  await expect(status(page, 'Would fall')).toHaveText('1');
  await expect(details(page)).toContainText(/Rests on\s*brick Dbrick ECarries\s*brick G/);
  await stackView(page).press('[');
  await expect(status(page, 'Selection')).toContainText('Brick E, on line 5');
  await lineField(page).fill('1');
  await expect(status(page, 'Would fall')).toHaveText('6');
  await lineField(page).fill('8');
  await expect(status(page, 'Would fall')).toBeEmpty();
  await expect(details(page)).toContainText('No brick there');
});

test('exactly the bricks that would fall light up', async ({ page }) => {
  await openStack(page, PILLARS);
  await page.getByLabel('View', { exact: true }).selectOption('front');
  const all = extentOf(await pixelsOf(stackView(page)));
  await lineField(page).fill('1');
  const { at } = await pixelsOf(stackView(page));
  const cube = (column, level) =>
    at(all.left + (all.width * (column + 0.25)) / 3, all.bottom - (all.height * (level - 0.5)) / 2);
  expect(isOrange(...cube(0, 2))).toBe(true);
  expect(Math.min(...cube(0, 1))).toBeGreaterThan(170);
  expect([cube(2, 1), cube(2, 2)].some((colour) => isColourful(...colour))).toBe(false);
});

test('a safe brick shows who else holds its load', async ({ page }) => {
  await openStack(page, bricksExample.text);
  await lineField(page).fill('2');
  await expect(status(page, 'Would fall')).toHaveText('0');
  await expect(details(page)).toContainText(/Load also on\s*brick C/);
  await expect(legend(page)).toContainText('Also holds that load');
  expect(shareOf(await pixelsOf(stackView(page)), isBlue)).toBeGreaterThan(0.002);
});

test('the camera and the minimap go to a brick high in the tower', async ({ page }) => {
  await openStack(page, bricksOf(600).text);
  const minimap = page.getByRole('slider', { name: 'Height in the tower' });
  await details(page).getByRole('button', { name: /^line/ }).click();
  expect(shareOf(await pixelsOf(minimap), isOrange)).toBeGreaterThan(0.1);
  await stackView(page).press('Escape');
  await stackView(page).press('[');
  expect(Number(await minimap.getAttribute('aria-valuenow'))).toBeGreaterThan(50);
});

test('Disintegrate collapses the stack down to bare ground, and Undo rebuilds it', async ({
  page,
}) => {
  await openStack(page, '0,0,1~0,0,1\n0,0,4~1,0,4\n');
  const whole = await pixelsOf(stackView(page));
  await lineField(page).fill('1');
  await button(page, 'Disintegrate').click();
  await expect(legend(page)).toContainText('Falling');
  await expect(inputBox(page)).toHaveValue('0,0,4~1,0,4\n');
  await expectAnswers(page, { part1: 1, part2: 0 });
  await expect(legend(page)).toHaveText('BrickB');

  await lineField(page).fill('1');
  await stackView(page).press('Delete');
  await expect(page.getByText('No bricks are left')).toBeVisible();
  await expect(status(page, 'Part 1')).toBeEmpty();
  await stackView(page).blur();
  expect(shareOf(await pixelsOf(stackView(page)), isColourful)).toBe(0);
  for (const name of ['Support graph', 'Table', 'Stack']) await openTab(page, name);

  for (const name of ['Undo', 'Undo', 'Redo', 'Undo']) await button(page, name).click();
  await expectAnswers(page, { part1: 1, part2: 1 });
  await lineField(page).fill('');
  await expect
    .poll(async () => changedShare(whole, await pixelsOf(stackView(page))))
    .toBeLessThan(0.001);
});

test('the graph shares the selection, walks by keys and shows dominators', async ({ page }) => {
  await openApp(page, bricksExample.text);
  await openTab(page, 'Support graph');
  const supports = await pixelsOf(graphView(page));
  await page.getByRole('switch', { name: 'Dominator tree' }).check();
  await expect(legend(page)).toContainText('Has several supporters');
  expect(changedShare(supports, await pixelsOf(graphView(page)))).toBeGreaterThan(0.001);
  // In the tree, F hangs from A, and not from D and E that it rests on.
  await lineField(page).fill('6');
  await graphView(page).press('ArrowDown');
  await expect(lineField(page)).toHaveValue('1');
  await lineField(page).fill('');
  await page.getByRole('switch', { name: 'Dominator tree' }).uncheck();

  const box = await graphView(page).boundingBox();
  const lowest = extentOf(supports, isBlue);
  await page.mouse.click(box.x + lowest.left + 10, box.y + lowest.bottom - 10);
  await expect(lineField(page)).toHaveValue('1');
  expect(shareOf(await pixelsOf(graphView(page)), isOrange)).toBeGreaterThan(0.01);
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(lineField(page)).toHaveValue('6');
  await openTab(page, 'Stack');
  await expect(legend(page)).toContainText('Brick F, on line 6');
});

test('a real-size graph opens readable, fits whole and zooms', async ({ page }) => {
  await openApp(page, bricksOf(1400).text);
  await openTab(page, 'Support graph');
  expect(shareOf(await pixelsOf(graphView(page)), isColourful)).toBeGreaterThan(0.05);
  await button(page, 'Fit').click();
  const whole = await pixelsOf(graphView(page));
  expect(extentOf(whole).top).toBeGreaterThan(5);
  await page.mouse.move(...(await middleOf(graphView(page))));
  await page.mouse.wheel(0, -800);
  await expect
    .poll(async () => extentOf(await pixelsOf(graphView(page))).width)
    .toBeGreaterThan(extentOf(whole).width * 1.5);
});

test('the table sorts, renders only rows in view and follows the selection', async ({ page }) => {
  const { text } = bricksOf(12_000);
  await openApp(page, text);
  await openTab(page, 'Table');
  const rows = page.getByRole('grid', { name: 'Bricks' }).getByRole('row');
  await expect(rows.nth(1)).toContainText(text.split('\n')[0]);
  expect(await rows.count()).toBeLessThan(40);

  const [, most] = /reaction, ([\d,]+) bricks/.exec(await details(page).textContent());
  await button(page, 'Would fall').dblclick();
  await expect(rows.nth(1).getByRole('gridcell').nth(1)).toHaveText(most.replace(',', ''));
  await rows.nth(1).click();
  await expect(status(page, 'Would fall')).toHaveText(most.replace(',', ''));
  await lineField(page).fill('9000');
  await expect(page.getByRole('row', { selected: true })).toContainText(text.split('\n')[8999]);
  await page.getByText('How it works').click();
  await expect(page.getByText('nearest dominator')).toBeVisible();
});
