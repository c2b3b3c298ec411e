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

test('the first visit opens on a marked sample, and answers can be copied', async ({ page }) => {
  await openApp(page);
  await expectAnswers(page, firstSample);
  await expect(page.getByText(/^Sample Paste your own input here, or click an edge/)).toBeVisible();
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

test('a real paste replaces the sample wherever the caret or the focus is', async ({ page }) => {
  await openApp(page);
  await page.evaluate((text) => navigator.clipboard.writeText(text), gridExample.text);
  await inputBox(page).click();
  await page.keyboard.press('ControlOrMeta+v');
  await expectAnswers(page, gridExample);
  await page.evaluate(() => navigator.clipboard.writeText('..\n..\n'));
  await page.getByRole('heading', { name: 'Part 1' }).click();
  await page.keyboard.press('ControlOrMeta+v');
  await expectAnswers(page, { part1: 2, part2: 2 });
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
  const solverOf = (page) => page.workers().find((worker) => worker.url().includes('solver'));

  test('shows progress, can be cancelled and is started again', async ({ page }) => {
    await openApp(page);
    await solverOf(page).evaluate(() => (globalThis.postMessage = () => {}));
    await paste(page, gridExample.text);
    await expect(page.getByRole('progressbar', { name: 'Solving' })).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(status(page, 'Part 1')).toBeEmpty();
    await button(page, 'Try again').click();
    await expectAnswers(page, gridExample);
  });

  test('is reported and restarted when it dies without a word', async ({ page }) => {
    await openApp(page);
    await solverOf(page).evaluate(() => (globalThis.postMessage = () => globalThis.close()));
    await paste(page, gridExample.text);
    await expect(page.getByRole('alert')).toContainText('stopped unexpectedly');
    await button(page, 'Try again').click();
    await expectAnswers(page, gridExample);
  });

  test('never lets a late reply overwrite a newer one', async ({ page }) => {
    await openApp(page);
    await paste(page, bricksOf(100_000).text);
    await paste(page, gridExample.text);
    await expectAnswers(page, gridExample);
    await expect(dayRadio(page, 16)).toBeChecked();
  });
});
