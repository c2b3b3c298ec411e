import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { sampleText } from '../../../src/core/samples.ts';
import { unpackLink } from '../support/links.ts';
import {
  button,
  expect,
  inputBox,
  radio,
  status,
  test,
  timeline,
  underView,
} from '../support/page.ts';
import { lineField } from '../support/stack.ts';

// What a release has stored must open in every later one. Never edit the fixtures; add new ones.
function frozen(name) {
  const bytes = readFileSync(new URL(`fixtures/${name}`, import.meta.url));
  return JSON.parse(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes));
}

async function openWith(browser, baseURL, savedWork) {
  const origins = [{ ...savedWork, origin: new URL(baseURL).origin }];
  const context = await browser.newContext({ storageState: { cookies: [], origins } });
  const page = await context.newPage();
  await page.goto(baseURL);
  return page;
}

const links = frozen('v1-links.json');

async function expectGridScene(page) {
  await expect(inputBox(page)).toHaveValue(
    /^\.\|\.\.\.\\\.\.\.\.\n\|\.-\.\\\.\.\.\.\.\n\.\.\/\.\.\|-/,
  );
  await expect(status(page, 'Entry')).toHaveText('row 0, column 3, heading south');
  await expect(timeline(page)).toHaveValue('12');
  await underView(page, async (view) => {
    await expect(view.getByLabel('Colour by')).toHaveValue('headings');
    await expect(view.getByRole('switch', { name: 'Loops' })).toBeChecked();
  });
  await expect(page.getByRole('region', { name: 'Selected tile' })).toContainText(
    'Row 3, column 3',
  );
}

async function expectStackScene(page) {
  await expect(inputBox(page)).toHaveValue(/^1,0,1~1,2,1\n0,2,3~2,2,3\n/);
  await expect(lineField(page)).toHaveValue('5');
  await expect(status(page, 'Selection')).toContainText('Brick F');
  await expect(radio(page, 'Side by side')).toBeChecked();
  await underView(page, async (view) => {
    await expect(view.getByRole('combobox', { name: 'View' })).toHaveValue('front');
    await expect(view.getByLabel('Colour by')).toHaveValue('distance');
    await expect(view.getByRole('switch', { name: 'Cut' })).toBeChecked();
  });
}

/** Every field that was stored is still in the view, as the next link shows. */
async function expectSameView(page, fragment) {
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied.')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(unpackLink(link)).toMatchObject(unpackLink(fragment));
  await button(page, 'Dismiss').click();
}

test('links of format 1 open whole', async ({ page }) => {
  await page.goto(`./#${links.grid}`);
  await expectGridScene(page);
  await expectSameView(page, links.grid);
  await page.goto(`./#${links.stack}`);
  await expectStackScene(page);
  await expectSameView(page, links.stack);
  await page.goto(`./#${links.sample}`);
  await expect(status(page, 'Part 2')).toHaveText('8277');
  await page.goto(`./#${links.embed}`);
  await expect(status(page, 'Energized tiles')).toHaveText('7969');
  await expect(inputBox(page)).toHaveCount(0);
});

test('saved work of format 1 opens whole', async ({ browser, baseURL }) => {
  const page = await openWith(browser, baseURL, frozen('v1-saved-work.json'));
  await expectStackScene(page);
  await button(page, 'Undo').click();
  await expect(status(page, 'Part 2')).toHaveText('7');
  await page.getByRole('radio', { name: 'Day 16' }).check();
  await expectGridScene(page);
  await page.getByText('Saved work', { exact: true }).click();
  await page.getByRole('button', { name: 'Day 16 · Pasted text' }).click();
  await expect(inputBox(page)).toHaveValue('.\\\n..\n');
  await page.context().close();
});

// In both formats: a grid of 330×330 dots, and 7,000 bricks in a pillar less lines 5000 and 1.
for (const format of [1, 2]) {
  test(`long inputs saved in format ${format} open whole, each listed once`, async ({
    browser,
    baseURL,
  }) => {
    const page = await openWith(browser, baseURL, frozen(`v${format}-long-saved-work.json.gz`));
    const expectPillar = (height) =>
      expect(status(page, 'Part 2')).toHaveText(String((height * (height - 1)) / 2));
    await expectPillar(6998);
    await page.getByText('Saved work', { exact: true }).click();
    await expect(page.getByRole('button', { name: /^Day \d+ ·/ })).toHaveCount(3);
    await page.reload();
    await expect(page.getByRole('tab', { name: 'Table' })).toHaveAttribute('aria-selected', 'true');
    for (const height of [6999, 7000]) {
      await button(page, 'Undo').click();
      await expectPillar(height);
    }
    await page.getByRole('radio', { name: 'Day 16' }).check();
    await expect(status(page, 'Part 1')).toHaveText('330');
    await button(page, 'Undo').click();
    await expect(status(page, 'Part 2')).toHaveText('8277');
    await page.context().close();
  });
}

test('format 1’s huge texts and a tab’s own bookmark open whole', async ({ browser, baseURL }) => {
  const { localStorage: bookmarks, ...rest } = frozen('v1-long-saved-work.json.gz');
  const page = await openWith(browser, new URL('preview.png', baseURL).href, {
    ...rest,
    localStorage: [],
  });
  // A fixture holds neither sessionStorage nor a Blob, which format 1 made of a text over 2²³ characters.
  await page.evaluate(async (items) => {
    for (const { name, value } of items) sessionStorage.setItem(name, value);
    const opening = indexedDB.open('beams-and-bricks');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('inputs-v1', 'readwrite');
    transaction.objectStore('inputs-v1').openCursor().onsuccess = ({ target: { result: at } }) => {
      if (at?.value.startsWith?.('....')) at.update(new Blob([at.value, ' '.repeat(2 ** 23)]));
      at?.continue();
    };
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, bookmarks);
  await page.goto(baseURL);
  await expect(status(page, 'Part 2')).toHaveText(String((6998 * 6997) / 2));
  await page.getByRole('radio', { name: 'Day 16' }).check();
  await page.getByText('Saved work', { exact: true }).click();
  await expect(page.getByRole('button', { name: /^Day 16 ·.*8,497,838/ })).toBeVisible();
  await page.reload();
  await expect(status(page, 'Part 1')).toHaveText('330');
  await page.context().close();
});

test('the samples that links name are as they were released', () => {
  for (const { day, name, sha256 } of frozen('v1-samples.json'))
    expect(createHash('sha256').update(sampleText(day, name)).digest('hex')).toBe(sha256);
});
