import { referenceBricks } from '../../core/bricks/reference.ts';
import {
  button,
  changedShare,
  expect,
  expectAnswers,
  inputBox,
  middleOf,
  openApp,
  pixelsOf,
  radio,
  status,
  test,
  touch,
} from '../support/page.ts';
import { lineField, stackView } from '../support/stack.ts';

test.use({ viewport: { width: 900, height: 560 }, hasTouch: true, reducedMotion: 'reduce' });

async function openEmptyGround(page) {
  await openApp(page, '0,0,1~0,0,1\n');
  await button(page, 'New').click();
  await button(page, 'Create').click();
  await expect(radio(page, 'Place')).toBeChecked();
  await expect(page.locator('[data-drawn]')).toBeAttached({ timeout: 30_000 });
}

const linesOf = async (page) => (await inputBox(page).inputValue()).trim().split('\n');
const expectLines = (page, lines) => expect.poll(() => linesOf(page)).toEqual(lines);
const ghost = (page) => status(page, 'Would land at');

/** Where to point for cells of the ground, found by watching the ghost. */
async function findCells(page) {
  const [x, y] = await middleOf(stackView(page));
  const cells = new Map();
  for (let right = -90; right <= 90; right += 30) {
    await page.mouse.move(x + right, y + 90);
    await expect(ghost(page)).not.toBeEmpty();
    cells.set(await ghost(page).textContent(), [x + right, y + 90]);
  }
  return [...cells.values()];
}

test('a pile is built, reshaped and undone by keyboard', async ({ page }) => {
  await openEmptyGround(page);
  const press = async (...keys) => {
    for (const key of keys) await stackView(page).press(key);
  };
  await press('Shift+ArrowRight', 'Shift+ArrowRight');
  await expect(ghost(page)).toHaveText('0,0,1~2,0,1');
  await press('Enter', 'ArrowLeft', 'Shift+ArrowUp');
  await expect(ghost(page)).toHaveText('1,0,2~1,1,2');
  await press('Enter');
  await expectLines(page, ['0,0,1~2,0,1', '1,0,2~1,1,2']);
  await expectAnswers(page, { part1: 1, part2: 1 });

  await press('g', 't');
  await expectLines(page, ['0,0,1~2,0,1', '1,0,2~1,0,4']);
  await press('m', 'ArrowUp', 's');
  await expectLines(page, ['0,0,1~2,0,1', '1,1,2~1,1,3']);
  await expectAnswers(page, { part1: 2, part2: 0 });

  await lineField(page).fill('1');
  await press('Delete');
  await expectLines(page, ['1,1,2~1,1,3']);
  await press('Control+z');
  await expectLines(page, ['0,0,1~2,0,1', '1,1,2~1,1,3']);
});

test('a pile is built by mouse and by touch, and never overlaps', async ({ page }) => {
  await openEmptyGround(page);
  const bare = await pixelsOf(stackView(page));
  const cells = await findCells(page);
  const [from, to] = [cells[0], cells.at(-1)];
  await expect
    .poll(async () => changedShare(bare, await pixelsOf(stackView(page))))
    .toBeGreaterThan(0.002);

  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await expect(ghost(page)).toHaveText(/^(\d,\d),1~(?!\1)/);
  const promised = await ghost(page).textContent();
  await page.mouse.up();
  await expectLines(page, [promised]);

  await touch(page, [from], [to]);
  await expect.poll(() => linesOf(page)).toHaveLength(2);
  const stacked = await linesOf(page);
  expect(referenceBricks(stacked.join('\n')).settledZ).toEqual([1, 2]);

  await radio(page, 'Move').check();
  await touch(page, [from], [[from[0] + 60, from[1] - 70]]);
  await expect.poll(() => linesOf(page)).not.toEqual(stacked);
  await expectAnswers(page, referenceBricks((await linesOf(page)).join('\n')));
  await button(page, 'Delete').tap();
  await expect.poll(() => linesOf(page)).toHaveLength(1);
});

test('a chain reaction is cut out as an input of its own, undoably', async ({ page }) => {
  const whole = ['0,0,1~0,0,1', '0,0,4~1,0,4', '3,3,1~3,3,1', '1,0,7~1,2,7'];
  await openApp(page, whole.join('\n'));
  await lineField(page).fill('2');
  await button(page, 'Keep only this chain reaction').click();
  await expectLines(page, ['0,0,1~1,0,1', '1,0,2~1,2,2']);
  await button(page, 'Undo').click();
  await expectLines(page, whole);
});
