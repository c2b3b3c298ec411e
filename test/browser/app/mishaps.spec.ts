import { gridView } from '../support/grid.ts';
import { bricksExample, firstSample, gridExample } from '../support/inputs.ts';
import { packLink } from '../support/links.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  isColourful,
  openApp,
  paste,
  pixelsOf,
  shareOf,
  status,
  test,
} from '../support/page.ts';
import { lineField } from '../support/stack.ts';

const dayRadio = (page, day) => page.getByRole('radio', { name: `Day ${day}` });
const pickFile = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function disintegrate(page, line) {
  await lineField(page).fill(String(line));
  await button(page, 'Disintegrate').click();
}

test('an edit waits for the result of an untidy text that Undo brought back', async ({ page }) => {
  const untidy = 'My bricks\n\n0,0,1~0,0,1\n2,0,1~2,0,1\n4,0,1~4,0,1\n';
  await openApp(page, untidy);
  await disintegrate(page, 5);
  await expect(status(page, 'Part 1')).toHaveText('2');
  await lineField(page).fill('2');
  await button(page, 'Disintegrate').evaluate((remove) => {
    document.querySelector<HTMLElement>('[aria-label="Undo"]').click();
    remove.click();
  });
  await expect(status(page, 'Part 1')).toHaveText('3');
  await expect(inputBox(page)).toHaveValue(untidy);
});

test('a paste that was left while it was being solved is taken up again', async ({ page }) => {
  await openApp(page);
  await inputBox(page).evaluate((box, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    document.querySelector<HTMLElement>('[aria-label="Day"] input:not(:checked)').click();
  }, gridExample.text);
  await expect(lineField(page)).toBeVisible();
  await dayRadio(page, 16).check();
  await expectAnswers(page, gridExample);
});

test('a link with a refused input says so, and can be undone', async ({ page }) => {
  await openApp(page);
  for (const text of ['..x', bricksExample.text]) {
    await page.goto(`./#${packLink({ day: 16, input: { text }, removedBricks: [], view: {} })}`);
    await expect(page.getByRole('alert')).toBeVisible();
    await button(page, 'Undo').click();
    await expectAnswers(page, firstSample);
  }
});

test('refused text survives a file opened over it, and typing keeps a CRLF file', async ({
  page,
}) => {
  await openApp(page);
  await paste(page, '..\n.x\n');
  await expect(page.getByRole('alert')).toBeVisible();
  await pickFile(page, gridExample.text.replaceAll('\n', '\r\n'));
  await expectAnswers(page, gridExample);
  await inputBox(page).press('Control+End');
  await page.keyboard.insertText('..........');
  await expect(page.getByText('mine.txt, edited')).toBeVisible();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect(inputBox(page)).toHaveValue('..\n.x\n');
});

test('a grid far longer than any canvas is still drawn', async ({ page }) => {
  await openApp(page, '.'.repeat(300_000));
  await expect(status(page, 'Energized tiles')).toHaveText('300000');
  expect(shareOf(await pixelsOf(gridView(page)), isColourful)).toBeGreaterThan(0.001);
});

test.describe('when day 22’s script cannot be fetched', () => {
  test.use({ expectedErrors: /Failed to (load|fetch)/ });

  test('the answers still show', async ({ page }) => {
    await page.route('**/bricks-*.js', (route) => route.abort());
    await openApp(page, bricksExample.text);
    await expect(page.getByRole('main')).toContainText('could not be shown');
    await expectAnswers(page, bricksExample);
  });
});
