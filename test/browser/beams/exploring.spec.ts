import { drawnMap, gridView, locateTiles } from '../support/grid.ts';
import { gridExample } from '../support/inputs.ts';
import {
  button,
  changedShare,
  drag,
  expect,
  expectAnswers,
  inputBox,
  middleOf,
  openApp,
  pixelsOf,
  radio,
  shareOf,
  status,
  test,
  timeline,
  touch,
} from '../support/page.ts';

const isPathColour = (r, g, b) => r < 60 && g > 170 && b > 220;
const isWhite = (r, g, b) => Math.min(r, g, b) > 200;

test('the timeline steps, scrubs and plays, and the count follows', async ({ page }) => {
  await openApp(page, gridExample.text);
  const tileAt = await locateTiles(page, 10);
  const count = status(page, 'Energized tiles');
  await expect(timeline(page)).toHaveValue('32');
  await timeline(page).fill('3');
  await expect(count).toHaveText('4');
  expect((await drawnMap(page, tileAt, 10)).split('\n').slice(0, 4)).toEqual([
    '##........',
    '.#........',
    '.#........',
    '..........',
  ]);
  // At step 8 the beam meets a splitter, and goes on both ways.
  await timeline(page).fill('8');
  await expect(count).toHaveText('9');
  await button(page, 'Step forward').click();
  await expect(count).toHaveText('11');
  await button(page, 'Step back').click();
  await expect(count).toHaveText('9');
  await button(page, 'Step forward').click();
  await timeline(page).press('ArrowLeft');
  await expect(count).toHaveText('9');

  await page.getByLabel('Speed').selectOption('0.1');
  await button(page, 'Play').click();
  await button(page, 'Pause').click();
  await expect(count).not.toHaveText('46');
  await page.getByLabel('Speed').selectOption('4');
  await button(page, 'Play').click();
  await expect(count).toHaveText('46');
  await expect(button(page, 'Play')).toBeVisible();
});

test('marks appear where the beam leaves, and where it has been before', async ({ page }) => {
  await openApp(page, gridExample.text);
  const tileAt = await locateTiles(page, 10);
  const whiteAround = async ([x, y]) => {
    const box = { x: x - 8, y: y - 8, width: 16, height: 16 };
    return shareOf(await pixelsOf({ page: () => page, boundingBox: () => box }), isWhite);
  };
  const places = [tileAt(2, 9.6), tileAt(0.63, 1)];
  for (const place of places) expect(await whiteAround(place)).toBeGreaterThan(0.02);
  await timeline(page).fill('5');
  for (const place of places) expect(await whiteAround(place)).toBeLessThan(0.02);
});

test('wheel, drag and keys move the view, a drag is no click, and Fit returns', async ({
  page,
}) => {
  await openApp(page);
  const tileAt = await locateTiles(page, 110);
  const whole = await pixelsOf(gridView(page));
  const moves = [
    async () => {
      await page.mouse.move(...tileAt(30, 30));
      await page.mouse.wheel(0, -600);
    },
    () => drag(page, tileAt(0, 50), [90, 60]),
    () => gridView(page).press('+'),
    () => gridView(page).press('Shift+ArrowRight'),
  ];
  for (const move of moves) {
    await move();
    expect(changedShare(whole, await pixelsOf(gridView(page)))).toBeGreaterThan(0.05);
    await button(page, 'Fit').click();
    expect(changedShare(whole, await pixelsOf(gridView(page)))).toBeLessThan(0.001);
  }
  await expect(status(page, 'Entry')).toHaveText('row 0, column 0, heading east');
});

test('zooming keeps the tile under the pointer, and brings numbers', async ({ page }) => {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    globalThis.written = [];
    prototype.fillText = (text) => globalThis.written.push(text);
  });
  await openApp(page);
  const [x, y] = (await locateTiles(page, 110))(70, 30);
  expect(await page.evaluate(() => globalThis.written)).toEqual([]);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -1500);
  await expect
    .poll(() => page.evaluate(() => globalThis.written))
    .toEqual(expect.arrayContaining(['70', '30']));
  await page.mouse.move(x + 1, y);
  await expect(page.getByRole('tooltip')).toContainText('Row 70, column 30');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap pins an entry and a pinch zooms', async ({ page }) => {
    await openApp(page, gridExample.text);
    await page.touchscreen.tap(...(await locateTiles(page, 10))(0, 3));
    await expect(status(page, 'Energized tiles')).toHaveText('51');
    const before = await pixelsOf(gridView(page));
    const [x, y] = await middleOf(gridView(page));
    const fingers = (apart) => [-apart, apart].map((offset) => [x + offset, y]);
    await touch(page, fingers(40), fingers(100));
    expect(changedShare(before, await pixelsOf(gridView(page)))).toBeGreaterThan(0.1);
  });
});

test('a tile explains itself, and selecting it draws its shortest path', async ({ page }) => {
  await openApp(page, gridExample.text);
  const tileAt = await locateTiles(page, 10);
  await page.mouse.move(...tileAt(7, 4));
  await expect(page.getByRole('tooltip')).toContainText('Row 7, column 4: mirror /');
  await expect(page.getByRole('tooltip')).toContainText(
    'Lit at step 11; light comes in heading east',
  );

  await page.mouse.click(...tileAt(4, 1));
  await page.mouse.move(0, 0);
  await expect(page.getByRole('region', { name: 'Selected tile' })).toContainText('5 steps');
  const box = await gridView(page).boundingBox();
  const { at } = await pixelsOf(gridView(page));
  const onPath = ([x, y]) => isPathColour(...at(x - box.x, y - box.y));
  expect([tileAt(0, 0), tileAt(2, 1), tileAt(6, 1)].map(onPath)).toEqual([true, true, false]);

  await page.keyboard.down('Shift');
  await page.mouse.click(...tileAt(7, 0));
  await expect(page.getByRole('region', { name: 'Selected tile' })).toContainText('9 steps');
  await expect(status(page, 'Entry')).toHaveText('row 0, column 0, heading east');
});

test('editing a tile updates the text and the answers, and can be undone', async ({ page }) => {
  await openApp(page, '....\n....\n....\n');
  const tileAt = await locateTiles(page, 4, 3);
  await button(page, 'Edit tiles').click();
  await page.mouse.click(...tileAt(0, 1));
  await expect(inputBox(page)).toHaveValue('./..\n....\n....\n');
  await expectAnswers(page, { part1: 2, part2: 5 });
  await page.mouse.click(...tileAt(0, 1));
  await expect(inputBox(page)).toHaveValue('.\\..\n....\n....\n');

  await radio(page, 'Splitter -').check();
  await page.mouse.click(...tileAt(2, 1));
  await expect(status(page, 'Energized tiles')).toHaveText('7');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('7');

  await page.keyboard.press('Control+z');
  await button(page, 'Undo').click();
  await expect(inputBox(page)).toHaveValue('./..\n....\n....\n');
  await page.keyboard.press('Control+Shift+z');
  await button(page, 'Redo').click();
  await expect(status(page, 'Part 1')).toHaveText('7');
});

test('the keyboard reaches entries, tiles and edits, and each is announced', async ({ page }) => {
  await openApp(page, gridExample.text);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const announced = status(page, 'Pointed at');
  await gridView(page).focus();
  await press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowUp');
  await expect(announced).toContainText('Entry at row 0, column 3, heading south. Energizes 51');
  await press('Enter', 'ArrowDown', 'ArrowDown');
  await expect(announced).toContainText('Row 1, column 3: empty. Lit at step 1');
  await expect(status(page, 'Entry')).toHaveText('row 0, column 3, heading south');
  await press('Enter');
  await expect(page.getByRole('region', { name: 'Selected tile' })).toBeVisible();
  await press('e', 'Enter');
  await expect(announced).toContainText('Row 1, column 3: mirror /');
  await press('Escape', ']');
  await expect(status(page, 'Entry')).toHaveText('row 0, column 4, heading south');
  await expect(button(page, 'Edit tiles')).toHaveAttribute('aria-pressed', 'false');

  await page.getByText('How it works').press('Enter');
  await expect(page.getByText('the splitters form a small graph')).toBeVisible();
});
