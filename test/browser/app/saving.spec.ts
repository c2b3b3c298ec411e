import { bricksExample, bricksOf, firstSample, gridExample, gridOf } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  openApp,
  paste,
  pasteAndSolve,
  status,
  test,
} from '../support/page.ts';

const [mine, theirs] = [gridOf(12, 1), gridOf(14, 2)];

async function savedInputs(page) {
  await page.getByText('Saved work', { exact: true }).click();
  return page.getByRole('list', { name: 'Saved inputs' }).getByRole('button', { name: /^Day/ });
}

const storedTexts = (page) =>
  page
    .context()
    .storageState({ indexedDB: true })
    .then(({ origins }) =>
      origins[0].indexedDB[0].stores[0].records.filter(({ key }) => key.includes('text/')),
    );

const bookmark = (page, day) =>
  page.evaluate((name) => sessionStorage.getItem(name) ?? '', `beams-and-bricks/v2/${day}`);

async function disintegrate(page, line) {
  await page.getByRole('spinbutton', { name: 'Brick on line' }).fill(String(line));
  await button(page, 'Disintegrate').click();
}

test('edits of a long input outlast a reload at once, in their own tab, on one stored text', async ({
  page,
  context,
}) => {
  const long = bricksOf(9000);
  await openApp(page, bricksExample.text);
  await page.getByRole('tab', { name: 'Table' }).click();
  await pasteAndSolve(page, long.text);
  await disintegrate(page, 5000);
  await expect.poll(() => bookmark(page, 22)).toContain('"removedItems":[4999]');
  const other = await context.newPage();
  await openApp(other);
  await expect.poll(() => bookmark(other, 22)).toContain('"removedItems":[4999]');

  await page.getByRole('spinbutton', { name: 'Brick on line' }).fill('1');
  await Promise.all([
    page.waitForEvent('load'),
    button(page, 'Disintegrate').evaluate((remove) => (remove.click(), location.reload())),
  ]);
  await expect(page.getByText('8,998 bricks')).toBeVisible();
  await other.reload();
  await expect(other.getByText('8,999 bricks')).toBeVisible();
  await other.close();
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expectAnswers(page, long);
  await expect(await savedInputs(page)).toHaveCount(3);
  expect(await storedTexts(page)).toHaveLength(2);
});

test('a typed grid is one entry, which reopening does not copy and one click deletes', async ({
  page,
}) => {
  await openApp(page, mine.text);
  await inputBox(page).selectText();
  await page.keyboard.type('./.\n.|.\n..-', { delay: 30 });
  await expect(status(page, 'Part 1')).toHaveText('2');
  await page.reload();
  const saved = await savedInputs(page);
  await saved.filter({ hasText: '11 characters' }).click();
  await expect(saved).toHaveText([/Typed text/, /Pasted text/]);
  page.on('dialog', (dialog) => void dialog.accept());
  await button(page, 'Delete Pasted text').click();
  await expect(saved).toHaveText([/Typed text/]);
  await expect.poll(() => bookmark(page, 16)).not.toContain('Pasted text');
  await button(page, 'Delete Typed text').click();
  await expect(saved).toHaveCount(0);
  await expect(inputBox(page)).not.toHaveValue('./.\n.|.\n..-');
  await expect.poll(() => storedTexts(page)).toEqual([]);
});

test('a half-mended paste comes back after a reload', async ({ page }) => {
  await openApp(page);
  await paste(page, '..x\n..y\n');
  await expect(page.getByRole('alert')).toContainText('Line 1');
  await inputBox(page).fill('...\n..y\n');
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Line 2');
  await button(page, 'Undo').click();
  await expect(inputBox(page)).toHaveValue('..x\n..y\n');
});

test('a damaged bookmark or a deleted database costs nothing else', async ({ page }) => {
  await openApp(page, mine.text);
  await page.reload();
  await page.evaluate(() => {
    for (const storage of [sessionStorage, localStorage])
      storage.setItem('beams-and-bricks/v2/22', '{');
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('day 22 could not be read');
  await expectAnswers(page, mine);
  await page.reload();
  await expectAnswers(page, mine);
  await expect(page.getByRole('alert')).toHaveCount(0);

  const saved = await savedInputs(page);
  await expect(saved).toHaveCount(1);
  await page.evaluate(
    () =>
      new Promise(
        (resolve) => (indexedDB.deleteDatabase('beams-and-bricks').onsuccess = () => resolve(null)),
      ),
  );
  await pasteAndSolve(page, theirs.text);
  await expect(saved).toHaveText([new RegExp(`${theirs.text.length} characters`)]);
});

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
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('key');
  await page.reload();
  await expectAnswers(page, large);
  await expect(await savedInputs(page)).toHaveCount(1);
});

test('a long text outlasts a tab that closes before the database has it, or the browser asks first', async ({
  page,
  context,
}) => {
  // In this tab the database never answers.
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  const long = gridOf(400);
  await openApp(page, long.text);
  await expectAnswers(page, long);
  // A long text's answers come before it is taken in.
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  await page.goto('about:blank');
  const next = await context.newPage();
  await openApp(next);
  await expectAnswers(next, long);
  await expect
    .poll(() => next.evaluate(() => JSON.stringify(localStorage).length))
    .toBeLessThan(long.text.length);
  await next.close();

  const longer = gridOf(20);
  await openApp(page, longer.text.replaceAll('\n', `${' '.repeat(60_000)}\n`));
  await expectAnswers(page, longer);
  await expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');
  const asking = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  expect((await asking).type()).toBe('beforeunload');
  await (await asking).accept();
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

test('one control forgets everything, also in a tab that is on another page', async ({
  page,
  context,
}) => {
  const away = await context.newPage();
  await openApp(away, gridExample.text);
  await away.goto('about:blank');
  await openApp(page, mine.text);
  await expect(await savedInputs(page)).not.toHaveCount(0);
  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, 'Forget everything').click();
  await expectAnswers(page, firstSample);
  await expect(button(page, 'Undo')).toBeDisabled();
  await away.goBack();
  await expectAnswers(away, firstSample);
  await expect(button(away, 'Undo')).toBeDisabled();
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
      if (name !== 'SecurityError') return;
      for (const blocked of ['localStorage', 'sessionStorage', 'indexedDB', 'BroadcastChannel'])
        Object.defineProperty(globalThis, blocked, { get: refuse });
    }, errorName);
    await openApp(page, gridExample.text);
    await expect(page.getByRole('alert')).toContainText(`storage is ${cause}`);
    await expectAnswers(page, gridExample);
  });
}
