import { bricksExample, bricksOf, firstSample, gridExample, gridOf } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  openApp,
  paste,
  status,
  test,
} from '../support/page.ts';

const dayRadio = (page, day) => page.getByRole('radio', { name: `Day ${day}` });
const pickFile = (page, name, buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });

const pasteAtCaret = async (page, text) => {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+v');
};

test('the first visit opens on a marked sample, and answers can be copied', async ({ page }) => {
  await openApp(page);
  await expectAnswers(page, firstSample);
  await expect(page.getByText('Sample: real size')).toBeVisible();
  await button(page, 'Example').click();
  await expectAnswers(page, gridExample);
  await expect(page.getByRole('banner')).toContainText('row 0, column 3, heading south');
  await button(page, 'Copy part 2').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('51');
});

test('the view follows the pasted day, and each day keeps its input', async ({ page }) => {
  const grid = gridOf(110);
  await openApp(page, grid.text);
  await expectAnswers(page, grid);
  await inputBox(page).fill('');
  await expect(status(page, 'Part 1')).toBeEmpty();
  await inputBox(page).fill(bricksExample.text);
  await expectAnswers(page, bricksExample);
  await expect(dayRadio(page, 22)).toBeChecked();
  await dayRadio(page, 16).click();
  await expectAnswers(page, grid);
  await expect(inputBox(page)).toHaveValue(grid.text);
});

test('typing solves as it goes', async ({ page }) => {
  await openApp(page, '...\n...');
  await inputBox(page).press('ControlOrMeta+End');
  await inputBox(page).pressSequentially('\n.|.\n...');
  await expect(inputBox(page)).toHaveValue('...\n...\n.|.\n...');
  await expectAnswers(page, { part1: 3, part2: 5 });
});

test('a whole input replaces what is there, wherever the caret is, and a piece goes in', async ({
  page,
}) => {
  const grid = gridOf(110);
  await openApp(page);
  await inputBox(page).click();
  await pasteAtCaret(page, gridExample.text.trim().replaceAll('\n', ' '));
  await expectAnswers(page, gridExample);
  await pasteAtCaret(page, grid.text);
  await expectAnswers(page, grid);
  await expect(inputBox(page)).toHaveValue(grid.text);
  await page.keyboard.press('ControlOrMeta+z');
  await expectAnswers(page, gridExample);
  // As a phone's keyboard pastes.
  await page.keyboard.insertText(bricksExample.text);
  await expectAnswers(page, bricksExample);
  await page.keyboard.press('ControlOrMeta+End');
  await pasteAtCaret(page, '5,5,1~5,5,1');
  await expectAnswers(page, { part1: 6, part2: 7 });
  await page.getByRole('heading', { name: 'Part 1' }).click();
  await pasteAtCaret(page, '..\n..\n');
  await expectAnswers(page, { part1: 2, part2: 2 });
});

test('a damaged square and a second input are mended with one click', async ({ page }) => {
  const grid = gridOf(110);
  await openApp(page, grid.text.replaceAll(/^(?=.)/gm, '//'));
  await expect(page.getByRole('alert')).toContainText('Every row starts with //');
  await button(page, 'Remove the margin').click();
  await expectAnswers(page, grid);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Undo').click();
  await button(page, 'Keep as is').click();
  await expect(page.getByRole('alert')).toHaveCount(0);

  await paste(page, `5,5,1~5,5,1\n5,5,2~5,5,2\n\n${bricksExample.text}`);
  await expect(page.getByRole('alert')).toContainText('Line 4, column 1: A second input');
  await button(page, 'Use the second (7 bricks)').click();
  await expectAnswers(page, bricksExample);
  await button(page, 'Undo').click();
  await button(page, 'Use both').click();
  await expectAnswers(page, { part1: 6, part2: 8 });
});

test('a short row takes its missing tiles, and Ctrl+Z takes back one keystroke', async ({
  page,
}) => {
  await openApp(page);
  await paste(page, gridExample.text.replace('........|.', '.......'));
  await button(page, 'Go to line 4').click();
  await page.keyboard.type('.x');
  await expect(page.getByRole('alert')).toContainText('"x"');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(inputBox(page)).toHaveValue(gridExample.text.replace('........|.', '........'));
  await page.keyboard.type('|.');
  await expectAnswers(page, gridExample);
});

test('a long text is mended through a passage, and typing never replaces it', async ({ page }) => {
  const grid = gridOf(400);
  const rows = grid.text.split('\n');
  const damaged = rows.with(100, rows[100].slice(0, -1)).with(300, `x${rows[300].slice(1)}`);
  await openApp(page);
  await paste(page, damaged.join('\r\n'));
  await button(page, 'Go to line 301').click();
  await page.keyboard.type(rows[300][0]);
  await button(page, 'Go to line 101').click();
  await page.keyboard.type(rows[100].at(-1));
  await expectAnswers(page, grid);

  await paste(page, gridOf(401).text);
  await expect(page.getByText('401 × 401 tiles')).toBeVisible();
  await inputBox(page).press('.');
  await expect(page.getByText('too long to edit as text')).toBeVisible();
  await expectAnswers(page, gridOf(401));
});

test('a dropped folder is named as one', async ({ page }) => {
  await openApp(page);
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [import.meta.dirname], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 300, data });
  await expect(page.getByText('“app” is a folder')).toBeVisible();
  await expectAnswers(page, firstSample);
});

test('bad input names its place, stays as typed and hides the old answers', async ({ page }) => {
  await openApp(page, gridExample.text);
  const damaged = gridExample.text.replace('........|.', '.....x..|.');
  await paste(page, damaged);
  await expect(page.getByRole('alert')).toContainText(/^Line 4, column 6: .*x/);
  await expect(inputBox(page)).toHaveValue(damaged);
  await expect(status(page, 'Part 1')).toBeEmpty();
  await expect(status(page, 'Part 2')).toBeEmpty();
  await button(page, 'Go to line 4').click();
  await page.keyboard.type('.');
  await expectAnswers(page, gridExample);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a refused text comes back when the sample opened over it is undone', async ({ page }) => {
  await openApp(page);
  await paste(page, '..\n<b>.</b>\n..');
  await expect(page.getByRole('alert')).toBeVisible();
  await button(page, 'Example').click();
  await expectAnswers(page, gridExample);
  await button(page, 'Undo').click();
  await expect(inputBox(page)).toHaveValue('..\n<b>.</b>\n..');
  await button(page, 'Undo').click();
  await expectAnswers(page, firstSample);
});

test('an untidy paste gives the clean answers and a notice', async ({ page }) => {
  await openApp(page, `My input\n\`\`\`\n${gridExample.text}\`\`\`\n`);
  await expectAnswers(page, gridExample);
  await expect(page.getByRole('list', { name: 'Notices' })).toContainText(/fence/i);
});

test('a UTF-16 file can be picked, and a file dropped anywhere', async ({ page }) => {
  await openApp(page);
  const asPowerShellSaves = `\ufeff${gridExample.text.replaceAll('\n', '\r\n')}`;
  await pickFile(page, 'input.txt', Buffer.from(asPowerShellSaves, 'utf16le'));
  await expectAnswers(page, gridExample);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'dropped.txt'));
    return transfer;
  }, '..\n..\n..\n');
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  await expectAnswers(page, { part1: 2, part2: 3 });
  await button(page, 'Undo').click();
  await expectAnswers(page, gridExample);
});

test('a large input is summarised, and one past the limit refused', async ({ page }) => {
  const grid = gridOf(400);
  await openApp(page, grid.text);
  await expectAnswers(page, grid);
  await expect(inputBox(page)).toHaveValue('');
  await expect(page.getByText('400 × 400 tiles')).toBeVisible();
  await page.locator('input[type=file]').evaluate((picker) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(65 * 2 ** 20)], 'huge.txt'));
    picker.files = transfer.files;
    picker.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(page.getByRole('alert')).toContainText('64 MB');
  await expect(status(page, 'Part 1')).toBeEmpty();
});

test.describe('the worker', () => {
  // A short text is solved without the worker.
  const longGrid = gridOf(400);
  const solverOf = (page) => page.workers().find((worker) => worker.url().includes('solver'));

  test('shows progress, can be cancelled and is started again', async ({ page }) => {
    await openApp(page, gridOf(401).text);
    await solverOf(page).evaluate(() => (globalThis.postMessage = () => {}));
    await paste(page, longGrid.text);
    // The answers come ahead on a port of their own, so the work may stall at either stage.
    const progress = page.getByRole('progressbar', { name: /Solving|Preparing the picture/ });
    await expect(progress).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(status(page, 'Part 1')).toBeEmpty();
    await button(page, 'Try again').click();
    await expectAnswers(page, longGrid);
  });

  test('has the old picture and details step back, and the new ones come at once', async ({
    page,
  }) => {
    await openApp(page, bricksOf(2500).text);
    const line = page.getByRole('spinbutton', { name: 'Brick on line' });
    await line.fill('2999');
    await solverOf(page).evaluate(() => {
      const send = postMessage;
      globalThis.postMessage = (...reply) => (globalThis.sendHeld = () => send(...reply));
    });
    await paste(page, bricksOf(3000).text);
    for (const part of ['.stage-content', '.details'])
      await expect(page.locator(part)).toHaveCSS('opacity', '0.25');
    await expect(page.locator('.details')).toHaveAttribute('inert');

    await page.getByRole('main').evaluate((stage) => {
      const note = () => (stage.dataset.opacity ??= getComputedStyle(stage.lastChild).opacity);
      new MutationObserver(note).observe(stage, { attributeFilter: ['aria-busy'] });
    });
    await expect.poll(() => solverOf(page).evaluate(() => 'sendHeld' in globalThis)).toBe(true);
    await solverOf(page).evaluate(() => globalThis.sendHeld());
    await expect(page.getByRole('main')).toHaveAttribute('data-opacity', '1');
    await expect(line).toHaveValue('');
  });

  test('is reported and restarted when it dies without a word', async ({ page }) => {
    await openApp(page, gridOf(401).text);
    await solverOf(page).evaluate(() => (globalThis.postMessage = () => globalThis.close()));
    await paste(page, longGrid.text);
    await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
    await button(page, 'Try again').click();
    await expectAnswers(page, longGrid);
  });
});
