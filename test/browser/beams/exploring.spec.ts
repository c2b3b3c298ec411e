import { drawnMap, gridPixels, gridView, locateTiles, openGrid } from '../support/grid.ts';
import {
  button,
  changedShare,
  drag,
  expect,
  middleOf,
  pixelsOf,
  status,
  test,
  timeline,
  touch,
} from '../support/page.ts';

const card = (page) => page.getByRole('region', { name: 'Selected tile' });

test('the timeline steps, scrubs and plays, and the count follows', async ({ page }) => {
  await openGrid(page, { sample: 'example' });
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

test('wheel, drag and keys move the view, a drag is no click, and Fit returns', async ({
  page,
}) => {
  await openGrid(page, { sample: 'real-size' });
  const tileAt = await locateTiles(page, 110);
  const whole = await pixelsOf(gridView(page));
  const moves = [
    async () => {
      await page.mouse.move(...tileAt(30, 30));
      await page.mouse.wheel(0, -600);
    },
    () => gridView(page).press('+'),
  ];
  for (const move of moves) {
    await move();
    expect(changedShare(whole, await pixelsOf(gridView(page)))).toBeGreaterThan(0.05);
    await button(page, 'Fit').click();
    await page.mouse.move(0, 0);
    expect(changedShare(whole, await pixelsOf(gridView(page)))).toBeLessThan(0.001);
  }

  await gridView(page).press('+');
  for (const pan of [
    () => drag(page, tileAt(0, 50), [90, 60]),
    () => gridView(page).press('Shift+ArrowRight'),
  ]) {
    const before = await pixelsOf(gridView(page));
    await pan();
    expect(changedShare(before, await pixelsOf(gridView(page)))).toBeGreaterThan(0.05);
  }
  // Zooming out from off centre brings all of the grid back.
  await gridView(page).press('-');
  await gridView(page).blur();
  expect(changedShare(whole, await pixelsOf(gridView(page)))).toBeLessThan(0.001);
  await expect(status(page, 'Entry')).toHaveText('row 0, column 0, heading east');
});

test('keys zoom on the cursor, and the best entry lands in the middle', async ({ page }) => {
  await openGrid(page, { sample: 'real-size' });
  const [x, y] = (await locateTiles(page, 110))(20, 10);
  await gridView(page).focus();
  for (const key of ['PageDown', 'PageDown', 'End', '+', '+', '+', '+'])
    await page.keyboard.press(key);
  await page.mouse.move(x, y);
  await expect(page.getByRole('tooltip')).toContainText('Row 20, column 10');
  await page.mouse.move(0, 0);

  await page.keyboard.press('b');
  await page.keyboard.press('Enter');
  await expect(status(page, 'Entry')).toHaveText('row 63, column 109, heading west');
  await page.mouse.move(...(await middleOf(gridView(page))));
  await expect(page.getByRole('tooltip')).toContainText('Row 63, column 109');
});

test('zooming keeps the tile under the pointer, and brings numbers', async ({ page }) => {
  await page.addInitScript(() => {
    const { prototype } = CanvasRenderingContext2D;
    globalThis.written = [];
    prototype.fillText = (text) => globalThis.written.push(text);
  });
  await openGrid(page, { sample: 'real-size' });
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
  test.use({ hasTouch: true, viewport: { width: 320, height: 568 } });

  test('a tap that slides pins an entry and explains its tile, and a pinch zooms', async ({
    page,
  }) => {
    await openGrid(page, { sample: 'example' });
    const [left, top] = (await locateTiles(page, 10))(0, 3);
    await touch(page, [[left, top]], [[left + 7, top]]);
    await expect(status(page, 'Energized tiles')).toHaveText('51');
    await expect(card(page).getByRole('heading')).toHaveText('Row 0, column 3: empty');
    await expect(card(page).getByRole('heading')).toBeInViewport();
    await expect(gridView(page)).toBeInViewport({ ratio: 0.99 });

    const before = await pixelsOf(gridView(page));
    const [x, y] = await middleOf(gridView(page));
    const fingers = (apart) => [-apart, apart].map((offset) => [x + offset, y]);
    await touch(page, fingers(30), fingers(80));
    expect(changedShare(before, await pixelsOf(gridView(page)))).toBeGreaterThan(0.1);
    await expect(card(page).getByRole('heading')).toHaveText('Row 0, column 3: empty');
  });
});

test('a tile explains itself, and selecting it draws its shortest path', async ({ page }) => {
  await openGrid(page, { sample: 'example' });
  const tileAt = await locateTiles(page, 10);
  await page.mouse.move(...tileAt(7, 4));
  await expect(page.getByRole('tooltip')).toContainText('Row 7, column 4: mirror /');
  await expect(page.getByRole('tooltip')).toContainText(
    'Lit at step 11; light comes in heading east',
  );

  await page.mouse.click(...tileAt(4, 1));
  await page.mouse.move(0, 0);
  await expect(card(page)).toContainText('5 steps');
  const { around } = await gridPixels(page);
  const onPath = (place) =>
    around(place, 3).filter((colour) => Math.min(...colour) > 240).length > 20;
  expect([tileAt(0, 0), tileAt(2, 1), tileAt(6, 1)].map(onPath)).toEqual([true, true, false]);

  await page.keyboard.down('Shift');
  await page.mouse.click(...tileAt(7, 0));
  await expect(card(page)).toContainText('9 steps');
  await expect(status(page, 'Entry')).toHaveText('row 0, column 0, heading east');
});

test('the keyboard reaches entries, tiles and edits, and each is announced', async ({ page }) => {
  await openGrid(page, { sample: 'example' });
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
  await expect(card(page)).toBeVisible();
  await press('e', 'Enter');
  await expect(announced).toContainText('Row 1, column 3: mirror /');
  await press('Escape', ']');
  await expect(status(page, 'Entry')).toHaveText('row 0, column 4, heading south');
  await expect(button(page, 'Edit tiles')).toHaveAttribute('aria-pressed', 'false');
  await expect(card(page)).toBeHidden();
});
