import { gridView } from '../support/grid.ts';
import { bricksExample, firstSample, gridExample } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  openApp,
  pasteAndSolve,
  pixelsOf,
  radio,
  shareOf,
  status,
  tab,
  test,
} from '../support/page.ts';

const energized = (page) => status(page, 'Energized tiles');
const hideAnswers = (page) => page.getByRole('switch', { name: 'Hide answers' });
const readClipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function copyLink(page) {
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  return readClipboard(page);
}

/** Keeps every count that the page shows, since an animation is too quick to watch from outside. */
function recordCounts() {
  globalThis.counts = new Set();
  new MutationObserver(() => {
    const count = document.querySelector('[aria-label="Energized tiles"]')?.textContent;
    if (count) globalThis.counts.add(count);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

test('a first visit plays the sample until the user acts, and a second visit does not', async ({
  page,
}) => {
  const countsShown = () => page.evaluate(() => globalThis.counts.size);
  await page.addInitScript(recordCounts);
  await page.goto('./');
  await expect(page.getByText('A beam of light')).toBeVisible();
  await expect.poll(countsShown).toBeGreaterThan(3);
  await page.keyboard.press('Shift');
  expect(await energized(page).textContent()).toBe(String(firstSample.part1));

  await pasteAndSolve(page, gridExample.text);
  await expect(page.getByText('A beam of light')).toBeHidden();
  await page.reload();
  await expect(energized(page)).toHaveText('46');
  expect(await countsShown()).toBe(1);
});

test('reduced motion skips the first visit’s animation', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(recordCounts);
  await page.goto('./');
  await expect(energized(page)).toHaveText(String(firstSample.part1));
  await pixelsOf(gridView(page));
  expect(await page.evaluate(() => globalThis.counts.size)).toBe(1);
});

test('the theme follows the system until it is switched, and embeds keep it', async ({ page }) => {
  await openApp(page, gridExample.text);
  const isLight = async () =>
    shareOf(await pixelsOf(gridView(page)), (r, g, b) => r + g + b > 600) > 0.5;
  expect(await isLight()).toBe(false);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(isLight).toBe(true);

  await button(page, 'Dark theme').click();
  await page.reload();
  await expect.poll(isLight).toBe(false);

  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'Copy embed code' }).click();
  await expect(page.getByText('Embed code copied')).toBeVisible();
  const [, address] = /src="(.*?)"/.exec(await readClipboard(page));
  await page.goto('about:blank');
  await page.goto(address.replaceAll('&amp;', '&'));
  await expect(page.getByRole('link', { name: 'Open in Beams & Bricks' })).toBeVisible();
  expect(await isLight()).toBe(false);
});

test('copying a link warns of what it holds, and shows a link that cannot be copied', async ({
  page,
}) => {
  const messages = page.getByRole('region', { name: 'Messages' });
  await openApp(page);
  await expect(page.getByText('publish')).toBeHidden();
  await copyLink(page);
  await expect(messages).toContainText('nobody else can open it');
  await expect(messages).not.toContainText('publish');

  await pasteAndSolve(page, gridExample.text);
  await page.evaluate(() => delete globalThis.ClipboardItem);
  await button(page, 'Copy link').click();
  const shown = page.getByRole('textbox', { name: 'Text to copy' });
  await expect(page.getByRole('dialog')).toContainText('not to publish');
  await expect(shown).toBeFocused();
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => readClipboard(page)).toBe(await shown.inputValue());
  await page.keyboard.press('Escape');
  await expect(button(page, 'Copy link')).toBeFocused();
});

test('Hide answers takes guesses, is remembered, and travels in a link', async ({
  page,
  browser,
}) => {
  await openApp(page, gridExample.text);
  await hideAnswers(page).check();
  await page.reload();
  await expect(gridView(page)).toBeVisible();
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(/\b(46|51)\b/);
  const link = await copyLink(page);

  for (const [guess, verdict] of [
    ['40', 'Too low'],
    ['47', 'Too high'],
    ['46', 'Right'],
  ]) {
    await page.getByRole('textbox', { name: 'Guess part 1' }).fill(guess);
    await page.keyboard.press('Enter');
    await expect(page.getByText(verdict, { exact: true })).toBeVisible();
  }
  await expectAnswers(page, { part1: 46, part2: '' });
  await button(page, 'Reveal part 2').click();
  await expectAnswers(page, gridExample);

  await page.evaluate((text) => navigator.clipboard.writeText(text), bricksExample.text);
  await page.keyboard.press('ControlOrMeta+v');
  await expect(radio(page, 'Day 22 · Bricks')).toBeChecked();
  await expect(button(page, 'Reveal part 1')).toBeVisible();

  const pupil = await browser.newPage();
  await pupil.goto(link);
  await expect(button(pupil, 'Reveal part 2')).toBeVisible();
  await expect(status(pupil, 'Part 2')).toBeEmpty();
  await pupil.close();
});

test('New gives a blank grid, a seeded one or bare ground, and can be undone', async ({ page }) => {
  const fill = (name, value) => page.getByRole('spinbutton', { name }).fill(String(value));
  await openApp(page, gridExample.text);
  await button(page, 'New').click();
  await fill('Columns', 0);
  await button(page, 'Create').click();
  await fill('Columns', 4);
  await fill('Rows', 2);
  await page.keyboard.press('Enter');
  await expect(inputBox(page)).toHaveValue('....\n....\n');
  await expectAnswers(page, { part1: 4, part2: 4 });
  await expect(button(page, 'Edit tiles')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Undo').click();
  await expectAnswers(page, gridExample);

  await button(page, 'New').click();
  await radio(page, 'Random').check();
  await fill('Density', 100);
  await button(page, 'Create').click();
  await expect(inputBox(page)).toHaveValue(/^([/\\|-]{40}\n){40}$/);

  await radio(page, 'Day 22 · Bricks').check();
  await button(page, 'New').click();
  await button(page, 'Create').click();
  await expect(inputBox(page)).toHaveValue('');
  await expect(page.getByLabel('Brick stack')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('a lesson keeps its place, travels without the input, and can be presented', async ({
  page,
  browser,
}) => {
  const step = (shown = page) => status(shown, 'Lesson step');
  await openApp(page, gridExample.text);
  await tab(page, 'Learn').click();
  await expect(inputBox(page)).toBeHidden();
  await expect(button(page, 'Back')).toBeDisabled();
  const first = await step().textContent();
  await button(page, 'Next').click();
  await expect(step()).not.toHaveText(first);
  const second = await step().textContent();
  await page.reload();
  await expect(step()).toHaveText(second);

  const pupil = await browser.newPage({ viewport: { width: 800, height: 600 } });
  const errors = [];
  pupil.on('pageerror', (error) => errors.push(error));
  const link = await copyLink(page);
  await pupil.goto(link.replace('#', '#embed&'));
  await expect(button(pupil, 'Next')).toBeInViewport({ ratio: 0.99 });
  await pupil.goto('about:blank');
  await pupil.goto(link);
  await expect(step(pupil)).toHaveText(second);
  await expectAnswers(pupil, firstSample);
  await button(pupil, 'Back').click();
  await pupil.reload();
  await expect(step(pupil)).toHaveText(first);
  expect(errors).toEqual([]);
  await pupil.close();

  const typeSize = () => step().evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  const usualSize = await typeSize();
  await button(page, 'Present').click();
  await expect(status(page, 'Part 1')).toBeHidden();
  expect(await typeSize()).toBeGreaterThan(usualSize * 1.2);
  await page.keyboard.press('PageUp');
  await expect(step()).toHaveText(first);
  await page.keyboard.press('Escape');
  await tab(page, 'Explore').click();
  await expect(inputBox(page)).toHaveValue(gridExample.text);
});
