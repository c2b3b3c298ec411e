import { bricksExample, firstSample, gridExample, gridOf } from '../support/inputs.ts';
import { packLink, unpackLink } from '../support/links.ts';
import {
  button,
  changedShare,
  expect,
  expectAnswers,
  inputBox,
  openApp,
  paste,
  pixelsOf,
  status,
  test,
  underView,
} from '../support/page.ts';

const mine = gridOf(12, 1);
const sceneOf = (text, view = {}) => ({ day: 16, input: { text }, removedBricks: [], view });

async function copied(page, confirmation) {
  await expect(page.getByText(confirmation)).toBeVisible();
  await button(page, 'Dismiss').click();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function copyLink(page) {
  await button(page, 'Copy link').click();
  return copied(page, 'Link copied.');
}

test('a link carries the input and the view to another browser', async ({ page, browser }) => {
  await openApp(page, gridExample.text);
  await button(page, 'Best entry').click();
  await page.getByRole('slider', { name: 'Timeline' }).fill('9');
  await underView(page, (view) => view.getByLabel('Colour by').selectOption({ index: 2 }));
  await page.getByLabel('Beam grid').press('+');
  const count = await status(page, 'Energized tiles').textContent();
  const link = await copyLink(page);
  expect(page.url()).not.toContain('#');

  const other = await browser.newPage();
  await other.goto(link);
  await expect(inputBox(other)).toHaveValue(gridExample.text);
  await expect(status(other, 'Entry')).toHaveText('row 0, column 3, heading south');
  await expect(status(other, 'Energized tiles')).toHaveText(count);
  const [sent, received] = await Promise.all(
    [page, other].map((tab) => pixelsOf(tab.getByLabel('Beam grid'))),
  );
  expect(changedShare(sent, received)).toBeLessThan(0.01);
  await other.close();
});

test('a link and a reload keep the table’s order and a comparison’s colours', async ({ page }) => {
  const view = { tab: 'table', findings: [1, 4] };
  await page.goto(`./#${packLink({ day: 22, input: { text: bricksExample.text }, view })}`);
  await page.getByRole('columnheader', { name: 'Would fall' }).getByRole('button').click();
  const sent = unpackLink(await copyLink(page)).view;
  expect(sent).toMatchObject(view);
  // Leaving the link's input and coming back to it makes it saved work.
  await paste(page, '0,0,1~0,0,1\n');
  await expect(status(page, 'Part 2')).toHaveText('0');
  await button(page, 'Undo').click();
  await page.reload();
  await expect(page.getByRole('columnheader', { name: 'Would fall' })).toHaveAttribute(
    'aria-sort',
    /ending/,
  );
  expect(unpackLink(await copyLink(page)).view).toEqual(sent);
});

test('a sample travels by name', async ({ page }) => {
  await openApp(page);
  const link = await copyLink(page);
  expect(unpackLink(link).input).toEqual({ sample: 'real-size' });
  await paste(page, mine.text);
  await expectAnswers(page, mine);
  await page.goto(link);
  await expectAnswers(page, firstSample);
});

test('a link leaves saved work alone, and opening it can be undone', async ({ page, context }) => {
  await openApp(page, mine.text);
  await page.goto('about:blank');
  await page.goto(`./#${packLink(sceneOf(gridExample.text))}`);
  await expectAnswers(page, gridExample);
  await page.reload();
  await expectAnswers(page, gridExample);
  const later = await context.newPage();
  await openApp(later);
  await expect(inputBox(later)).toHaveValue(mine.text);
  await button(page, 'Undo').click();
  await expect(inputBox(page)).toHaveValue(mine.text);
  expect(page.url()).not.toContain('#');
});

test('Back leaves a link, and an edit to one that is undone stays undone', async ({ page }) => {
  await openApp(page, mine.text);
  await page.goto(`./#${packLink(sceneOf(gridExample.text))}`);
  await expectAnswers(page, gridExample);
  await page.goBack();
  await expectAnswers(page, mine);
  await page.goForward();
  await expectAnswers(page, gridExample);
  await inputBox(page).fill(gridExample.text.replace('.|', '..'));
  await expect
    .poll(() => page.evaluate(() => JSON.stringify(localStorage)))
    .toContain('From a link');
  await button(page, 'Undo').click();
  await page.reload();
  await expect(inputBox(page)).toHaveValue(gridExample.text);
});

test('Back leaves a link after a look at the other day, and leaves a linked lesson', async ({
  page,
}) => {
  await openApp(page, mine.text);
  const showDay = (day) => page.getByRole('radio', { name: `Day ${day}` }).check();
  for (const days of [[22, 16], [22]]) {
    await page.goto(`./#${packLink(sceneOf(gridExample.text))}`);
    await expectAnswers(page, gridExample);
    for (const day of days) await showDay(day);
    expect(await page.evaluate(() => location.hash !== '')).toBe(days.at(-1) === 16);
    await page.goBack();
    await expectAnswers(page, mine);
  }
  await page.goto(`./#${packLink({ day: 16, page: { mode: 'learn' } })}`);
  await button(page, 'Next').click();
  await page.goBack();
  await expect(page.getByRole('tab', { name: 'Explore', selected: true })).toBeVisible();
});

test('a bad link gets a clear message and costs nothing', async ({ page }) => {
  await openApp(page, mine.text);
  const good = packLink(sceneOf(gridExample.text));
  for (const [fragment, message] of [
    [good.slice(0, -9), 'damaged'],
    [good.replace('v=1', 'v=2'), 'newer version'],
    [packLink({ day: 17 }), 'damaged'],
    [`v=1&scene=${'A'.repeat(500_001)}`, 'too long'],
    [packLink(sceneOf('.'.repeat(20_000_000))), 'unpacks to more than'],
  ]) {
    await page.goto(`./#${fragment}`);
    await expect(page.getByRole('alert')).toContainText(message);
    await expectAnswers(page, mine);
  }
});

test('a view that does not fit its input falls back to the default', async ({ page }) => {
  const view = { entry: { row: 500, column: 3, heading: 'east' }, time: 1e9, colour: '<b>' };
  await page.goto(`./#${packLink(sceneOf(gridExample.text, view))}`);
  await expect(status(page, 'Energized tiles')).toHaveText('46');
});

test('an embed shows only the picture and never touches storage', async ({ page, browser }) => {
  await openApp(page, gridExample.text);
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'Copy embed code' }).click();
  const code = await copied(page, 'Embed code copied.');

  const blog = await browser.newPage();
  await blog.setContent(code);
  const embed = blog.frameLocator('iframe');
  const grid = embed.getByLabel('Beam grid');
  await expect(grid).toBeVisible();
  await expect(inputBox(embed)).toHaveCount(0);
  const { width, height } = await grid.boundingBox();
  expect([width > 1000, height > 450]).toEqual([true, true]);
  const finished = await pixelsOf(grid);
  await embed.getByRole('slider', { name: 'Timeline' }).fill('3');
  expect(changedShare(finished, await pixelsOf(grid))).toBeGreaterThan(0.005);
  await blog.setViewportSize({ width: 375, height: 560 });
  expect((await blog.locator('iframe').boundingBox()).height).toBeLessThan(500);

  await blog.goto(await blog.locator('iframe').getAttribute('src'));
  await blog.getByRole('slider', { name: 'Timeline' }).fill('3');
  await blog.reload();
  expect(
    await blog.evaluate(async () => localStorage.length + (await indexedDB.databases()).length),
  ).toBe(0);
  await blog.close();
});
