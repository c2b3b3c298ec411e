import { bricksExample, firstSample, gridExample, gridOf } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  openApp,
  pasteAndSolve,
  status,
  test,
} from '../support/page.ts';

const [mine, theirs] = [gridOf(12, 1), gridOf(14, 2)];

async function savedInputs(page) {
  await page.getByText('Saved work', { exact: true }).click();
  return page.getByRole('list', { name: 'Saved inputs' }).getByRole('button');
}

test('inputs, edits and views of both days come back after a reload', async ({ page }) => {
  await openApp(page, gridExample.text);
  await button(page, 'Best entry').click();
  await pasteAndSolve(page, bricksExample.text);
  await page.getByRole('spinbutton', { name: 'Brick on line' }).fill('7');
  await button(page, 'Disintegrate').click();
  await page.getByRole('spinbutton', { name: 'Brick on line' }).fill('1');
  await page.reload();
  await expect(inputBox(page)).toHaveValue(bricksExample.text.replace('1,1,8~1,1,9\n', ''));
  await expect(status(page, 'Would fall')).toHaveText('5');
  await button(page, 'Undo').click();
  await expectAnswers(page, bricksExample);
  await page.getByRole('radio', { name: 'Day 16' }).click();
  await expect(status(page, 'Entry')).toHaveText('row 0, column 3, heading south');
});

test('a huge file comes back after a reload, and is kept once', async ({ page }) => {
  const large = gridOf(400);
  const buffer = Buffer.from(large.text.replaceAll('\n', `${' '.repeat(22_000)}\n`));
  await openApp(page);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expectAnswers(page, large);
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('savedKey');
  await page.reload();
  await expectAnswers(page, large);
  await expect(await savedInputs(page)).toHaveCount(1);
});

test('opening a sample can be undone, even after a reload', async ({ page }) => {
  await openApp(page, mine.text);
  await button(page, 'Example').click();
  await expectAnswers(page, gridExample);
  await page.reload();
  await expectAnswers(page, gridExample);
  await button(page, 'Undo').click();
  await expect(inputBox(page)).toHaveValue(mine.text);
});

test('a second tab destroys nothing', async ({ page, context }) => {
  await openApp(page);
  const second = await context.newPage();
  await openApp(second, theirs.text);
  await second.close();
  await button(page, 'Best entry').click();
  await page.reload();
  await expectAnswers(page, firstSample);

  const third = await context.newPage();
  await openApp(third);
  await expect(inputBox(third)).toHaveValue(theirs.text);
  await pasteAndSolve(page, mine.text);
  await page.reload();
  await third.reload();
  await expect(inputBox(page)).toHaveValue(mine.text);
  await expect(inputBox(third)).toHaveValue(theirs.text);

  const saved = await savedInputs(page);
  await expect(saved).toHaveCount(2);
  await saved.last().click();
  await expect(inputBox(page)).toHaveValue(theirs.text);
});

test('one control forgets everything', async ({ page }) => {
  await openApp(page, mine.text);
  await expect(await savedInputs(page)).toHaveCount(1);
  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, 'Forget everything').click();
  await expectAnswers(page, firstSample);
  await expect(button(page, 'Undo')).toBeDisabled();
  const saved = await savedInputs(page);
  await pasteAndSolve(page, theirs.text);
  await expect(saved).toHaveCount(1);
});

for (const [cause, errorName] of [
  ['full', 'QuotaExceededError'],
  ['blocked', 'SecurityError'],
]) {
  test(`${cause} storage is reported and the app goes on`, async ({ page }) => {
    await page.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException('refused', name);
      };
      Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
      if (name === 'SecurityError') Storage.prototype.getItem = IDBFactory.prototype.open = refuse;
    }, errorName);
    await openApp(page, gridExample.text);
    await expect(page.getByRole('alert')).toContainText(`storage is ${cause}`);
    await expectAnswers(page, gridExample);
  });
}
