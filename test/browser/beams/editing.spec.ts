import { gridView, locateTiles, openGrid } from '../support/grid.ts';
import { gridExample } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  middleOf,
  pasteAndSolve,
  radio,
  status,
  test,
  touch,
} from '../support/page.ts';

const BLANK = '....\n....\n....\n';

async function dragOver(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

test('a click changes a tile and a drag paints, each as one step to undo', async ({ page }) => {
  await openGrid(page, { text: BLANK });
  await button(page, 'Edit tiles').click();
  const tileAt = await locateTiles(page, 4, 3);
  await page.mouse.click(...tileAt(0, 1));
  await expect(inputBox(page)).toHaveValue('./..\n....\n....\n');
  await expectAnswers(page, { part1: 2, part2: 5 });
  await page.mouse.click(...tileAt(0, 1));
  await expect(inputBox(page)).toHaveValue('.\\..\n....\n....\n');

  await radio(page, 'Splitter -').check();
  await dragOver(page, tileAt(2, 0), tileAt(2, 3));
  await expect(inputBox(page)).toHaveValue('.\\..\n....\n----\n');
  await expect(status(page, 'Energized tiles')).toHaveText('7');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('7');

  await page.keyboard.press('Control+z');
  await expect(inputBox(page)).toHaveValue('.\\..\n....\n....\n');
  await button(page, 'Undo').click();
  await expect(inputBox(page)).toHaveValue('./..\n....\n....\n');
  await page.keyboard.press('Control+Shift+z');
  await button(page, 'Redo').click();
  await expect(status(page, 'Part 1')).toHaveText('7');
});

test('the arrows paint while Enter is held, and a new input ends editing', async ({ page }) => {
  await openGrid(page, { text: BLANK });
  await gridView(page).focus();
  for (const key of ['e', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
  await page.keyboard.down('Enter');
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await page.keyboard.up('Enter');
  await page.keyboard.press('ArrowLeft');
  await expect(inputBox(page)).toHaveValue('....\n.//.\n../.\n');
  await page.keyboard.press('Control+z');
  await expect(inputBox(page)).toHaveValue(BLANK);

  await pasteAndSolve(page, gridExample.text);
  await expectAnswers(page, gridExample);
  await expect(button(page, 'Edit tiles')).toHaveAttribute('aria-pressed', 'false');
  await gridView(page).press('Enter');
  await expect(inputBox(page)).toHaveValue(gridExample.text);
});

test('a region can be kept by itself, with the beam coming in where it did', async ({ page }) => {
  await openGrid(page, { sample: 'example' });
  await button(page, 'Edit tiles').click();
  await radio(page, 'Region').check();
  const tileAt = await locateTiles(page, 10);
  await dragOver(page, tileAt(8, 7), tileAt(6, 4));
  await button(page, 'Keep only this region').click();
  await expect(inputBox(page)).toHaveValue('/.\\\\\n/..|\n..-|\n');
  await expect(status(page, 'Entry')).toHaveText('row 1, column 0, heading east');
  await button(page, 'Undo').click();
  await expect(inputBox(page)).toHaveValue(gridExample.text);
});

test('an embed cannot be edited, and leaves the wheel to the page round it', async ({ page }) => {
  await openGrid(page, { sample: 'example' }, {}, 'embed&');
  await gridView(page).focus();
  for (const key of ['e', 'ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(status(page, 'Pointed at')).toContainText('Row 1, column 1: empty');
  await expect(status(page, 'Energized tiles')).toHaveText('46');
  const takesWheel = (ctrlKey) =>
    gridView(page).evaluate(
      (view, held) =>
        !view.dispatchEvent(
          new WheelEvent('wheel', { deltaY: -99, ctrlKey: held, cancelable: true }),
        ),
      ctrlKey,
    );
  expect([await takesWheel(false), await takesWheel(true)]).toEqual([false, true]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('one finger paints, and two zoom without painting', async ({ page }) => {
    await openGrid(page, { text: BLANK });
    await button(page, 'Edit tiles').tap();
    await radio(page, 'Splitter |').tap();
    const tileAt = await locateTiles(page, 4, 3);
    await touch(page, [tileAt(0, 3)], [tileAt(2, 3)]);
    await expect(inputBox(page)).toHaveValue('...|\n...|\n...|\n');

    const [x, y] = await middleOf(gridView(page));
    const fingers = (apart) => [-apart, apart].map((offset) => [x + offset, y]);
    await touch(page, fingers(40), fingers(120));
    await page.mouse.move(...tileAt(1, 3));
    await expect(page.getByRole('tooltip')).toContainText('Row 1, column 2');
    await button(page, 'Undo').tap();
    await expect(inputBox(page)).toHaveValue(BLANK);
  });
});
