import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import { withholdRefinement } from './drawCounts.ts';
import { serveSite } from './site.ts';

export { expect };

/** Playwright's `test`, on the built app. A test fails if the page throws or logs an error. */
export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const site = await serveSite();
      await provide(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, provide) => provide(site.url),
  /** Errors that a test provokes on purpose: `test.use({ expectedErrors: /WebGL/ })`. */
  expectedErrors: [null, { option: true }],
  /** Whether the stack gets its full look at rest, which is slow in software WebGL. */
  refines: [false, { option: true }],
  page: async ({ page, expectedErrors, refines }, provide) => {
    if (!refines) await withholdRefinement(page);
    const errors = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await provide(page);
    expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
  },
});

export const inputBox = (page) => page.getByRole('textbox', { name: 'Puzzle input' });
export const status = (page, name) => page.getByRole('status', { name, exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Opens the app and, when given, pastes an input. */
export async function openApp(page, text?) {
  await page.goto('./');
  await expect(status(page, 'Part 1')).not.toBeEmpty();
  // Any key ends a first visit's animation.
  await page.keyboard.press('Shift');
  if (text !== undefined) await pasteAndSolve(page, text);
}

/** Pastes over whatever the box holds. Playwright's `fill` takes seconds for a real-size input. */
export async function paste(page, text) {
  await inputBox(page).evaluate((box, pasted) => {
    box.select();
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    if (!box.dispatchEvent(event)) return;
    box.setRangeText(pasted);
    box.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
  }, text);
}

export async function pasteAndSolve(page, text) {
  await paste(page, text);
  await expect(status(page, 'Part 1')).not.toBeEmpty({ timeout: 20_000 });
  // A long text's answers come ahead of its picture and details.
  await expect(page.locator('main[aria-busy=true]')).toHaveCount(0, { timeout: 20_000 });
}

export async function expectAnswers(page, { part1, part2 }) {
  await expect(status(page, 'Part 1')).toHaveText(String(part1));
  await expect(status(page, 'Part 2')).toHaveText(String(part2));
}

export function nextFrames(page, count = 2) {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** What an element shows: `{ width, height, data }`, and `at(x, y)` for `[r, g, b, a]`. */
export async function pixelsOf(locator) {
  await nextFrames(locator.page());
  return decodePng(await locator.page().screenshot({ clip: await locator.boundingBox() }));
}

export function decodePng(bytes) {
  const { width, height, data } = PNG.sync.read(bytes);
  const offset = (x, y) => (Math.floor(y) * width + Math.floor(x)) * 4;
  return { width, height, data, at: (x, y) => [...data.subarray(offset(x, y), offset(x, y) + 4)] };
}

/** The share of pixels, from 0 to 1, for which `matches(r, g, b, a)` holds. */
export function shareOf({ data }, matches) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (matches(data[at], data[at + 1], data[at + 2], data[at + 3], at)) count++;
  }
  return (count * 4) / data.length;
}

export const isColourful = (r, g, b) => Math.max(r, g, b) - Math.min(r, g, b) > 50;

export function changedShare(before, { data }) {
  const distance = (r, g, b, at) =>
    Math.abs(r - data[at]) + Math.abs(g - data[at + 1]) + Math.abs(b - data[at + 2]);
  return shareOf(before, (r, g, b, _a, at) => distance(r, g, b, at) > 24);
}

export async function middleOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, [x, y], [right, down], options?) {
  await page.mouse.move(x, y);
  await page.mouse.down(options);
  await page.mouse.move(x + right, y + down, { steps: 3 });
  await page.mouse.up(options);
}

/** Puts fingers down at the first list of points, and moves them to the second. */
export async function touch(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const send = (type, share) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: from.map(([x, y], id) => ({
        id,
        x: x + (to[id][0] - x) * share,
        y: y + (to[id][1] - y) * share,
      })),
    });
  await send('touchStart', 0);
  for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', share);
  // A finger lifted in motion is a fling, and Chromium spends the next tap on stopping it.
  await nextFrames(page, 6);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

export const legend = (page) => page.getByRole('group', { name: 'Legend' });
export const timeline = (page) => page.getByRole('slider', { name: 'Timeline' });
export const radio = (page, name) => page.getByRole('radio', { name, exact: true });
export const tab = (page, name) => page.getByRole('tab', { name, exact: true });

/** Opens the View popover, lets `act` use its controls, and closes it. */
export async function underView(page, act) {
  const popover = page.getByRole('dialog', { name: 'View' });
  await button(page, 'View').click();
  await expect(popover).toBeVisible();
  await act(popover);
  if (await popover.isVisible()) await page.keyboard.press('Escape');
  await expect(popover).toBeHidden();
}
