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
  radio,
  status,
  test,
  timeline,
  underView,
} from '../support/page.ts';
import {
  bricksIn,
  cameraHeight,
  chooseView,
  extentOf,
  lineField,
  minimap,
  openStack,
  stackView,
} from '../support/stack.ts';

// In the light theme only the bricks have colour. With reduced motion the camera does not glide.
test.use({ viewport: { width: 1000, height: 640 }, colorScheme: 'light', reducedMotion: 'reduce' });

const isOrange = (r, g, b) => r > 150 && g > 95 && g < 185 && b < 80;
const isBlue = (r, g, b) => b > 140 && r < 110 && b > g + 30;
const isRed = (r, g, b) => r > 140 && g < 0.45 * r && b < 0.4 * r;
const isNavy = (r, g, b) => r < 60 && b > 85 && b < 120 && b > g + 30;
const graphView = (page) => page.getByLabel('Support graph view');
const details = (page) => page.getByRole('region', { name: 'Details' });
const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Two pillars of two cubes. Lines 1 and 2 make the left one. */
const PILLARS = '0,0,1~0,0,1\n0,0,5~0,0,5\n2,0,1~2,0,1\n2,0,3~2,0,3\n';

test('a brick is picked by pointer, keys or line, and explains itself', async ({ page }) => {
  await openStack(page, bricksExample.text);
  const box = await stackView(page).boundingBox();
  const { top, left, right } = bricksIn(await pixelsOf(stackView(page)));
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
  await chooseView(page, 'front');
  const all = bricksIn(await pixelsOf(stackView(page)));
  await lineField(page).fill('1');
  const { at } = await pixelsOf(stackView(page));
  const cube = (column, level) =>
    at(all.left + (all.width * (column + 0.25)) / 3, all.bottom - (all.height * (level - 0.5)) / 2);
  expect(isOrange(...cube(0, 2))).toBe(true);
  expect(Math.max(...cube(0, 1).slice(0, 3))).toBeLessThan(130);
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

test('the camera stays with a brick high in the tower, through Cut, Before and Side by side', async ({
  page,
}) => {
  await openStack(page, bricksOf(600).text);
  await stackView(page).press('[');
  const settled = await cameraHeight(page);
  expect(settled).toBeGreaterThan(50);
  /** The selected brick and its label are the only navy things in the picture. */
  const navyIn = async (from, to) => {
    const picture = await pixelsOf(stackView(page));
    const part = { ...picture, width: to * picture.width };
    const { top, bottom } = extentOf(part, isNavy, Math.max(150, Math.floor(from * picture.width)));
    return bottom > top ? (top + bottom) / 2 / picture.height : NaN;
  };
  await page.keyboard.press('c');
  await radio(page, 'Before').check();
  expect(await cameraHeight(page)).toBeGreaterThan(1.4 * settled);
  expect(await navyIn(0, 1)).toBeCloseTo(0.5, 0);

  await button(page, 'Show all levels').click();
  await radio(page, 'Side by side').check();
  await button(page, 'Zoom in').click();
  expect(await cameraHeight(page)).toBe(settled);
  expect(await navyIn(0, 0.5)).toBeCloseTo(await navyIn(0.5, 1), 1);
});

test('X-ray leaves the spine, and Watch it fall plays a chain reaction and edits nothing', async ({
  page,
}) => {
  const tower = bricksOf(600);
  await openStack(page, tower.text);
  const solid = await pixelsOf(stackView(page));
  await underView(page, () => page.getByRole('switch', { name: 'X-ray' }).check());
  await expect(legend(page)).toContainText('Solid: brings down');
  const glass = await pixelsOf(stackView(page));
  expect(shareOf(glass, isRed)).toBeGreaterThan(1.2 * shareOf(solid, isRed));
  await page.keyboard.press('x');

  await details(page).getByRole('button', { name: /^line/ }).click();
  expect(shareOf(await pixelsOf(minimap(page)), isOrange)).toBeGreaterThan(0.1);
  const falls = await status(page, 'Would fall').textContent();
  await button(page, 'Watch it fall').click();
  await expect(timeline(page)).toHaveAttribute(
    'aria-valuetext',
    new RegExp(`^[1-9]\\d* of ${falls} fallen`),
  );
  await timeline(page).press('End');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', `${falls} of ${falls} fallen`);
  expect(await cameraHeight(page)).toBeGreaterThan(50);
  expect(shareOf(await pixelsOf(stackView(page)), isRed)).toBeGreaterThan(0.03);
  await timeline(page).press('Home');
  expect(await cameraHeight(page)).toBeLessThan(30);
  await button(page, 'Close Chain reaction').click();
  await expect(radio(page, 'After')).toBeChecked();
  await expectAnswers(page, tower);
});

test.describe('in motion', () => {
  test.use({ reducedMotion: 'no-preference' });

  test('Disintegrate says what it does and collapses the stack, and Undo rebuilds it', async ({
    page,
  }) => {
    await openStack(page, '0,0,1~0,0,1\n0,0,4~1,0,4\n');
    const whole = bricksIn(await pixelsOf(stackView(page)));
    await lineField(page).fill('1');
    await button(page, 'Disintegrate').click();
    await expect(legend(page)).toContainText('Falling');
    await expect(page.getByText('The answers are now for the edited input')).toBeVisible();
    await expect(inputBox(page)).toHaveValue('0,0,4~1,0,4\n');
    await expectAnswers(page, { part1: 1, part2: 0 });
    await expect(legend(page)).toHaveText('BrickB');

    await lineField(page).fill('1');
    await stackView(page).press('Delete');
    await expect(page.getByText('No bricks are left')).toBeVisible();
    await stackView(page).blur();
    expect(shareOf(await pixelsOf(stackView(page)), isColourful)).toBe(0);
    for (const name of ['Support graph', 'Both', 'Table', 'Stack']) await openTab(page, name);

    for (const name of ['Undo', 'Undo', 'Redo', 'Undo']) await button(page, name).click();
    await expectAnswers(page, { part1: 1, part2: 1 });
    await lineField(page).fill('');
    await expect
      .poll(async () => bricksIn(await pixelsOf(stackView(page))).top)
      .toBeCloseTo(whole.top, -1);
  });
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
  expect(shareOf(await pixelsOf(graphView(page)), isColourful)).toBeGreaterThan(0.01);
  await button(page, 'Fit').click();
  const whole = await pixelsOf(graphView(page));
  expect(extentOf(whole).top).toBeGreaterThan(5);
  await page.mouse.move(...(await middleOf(graphView(page))));
  await page.mouse.wheel(0, -800);
  // Closer in, the graph runs off the top of the picture.
  await expect.poll(async () => extentOf(await pixelsOf(graphView(page))).top).toBeLessThan(5);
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
  await expect(rows.nth(1).getByRole('gridcell').nth(1)).toHaveText(most);
  await rows.nth(1).click();
  await expect(status(page, 'Would fall')).toHaveText(most.replace(',', ''));
  await lineField(page).fill('9000');
  await expect(page.getByRole('row', { selected: true })).toContainText(text.split('\n')[8999]);
});
