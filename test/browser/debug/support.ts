import { packLink } from '../support/links.ts';
import { button, expect, pasteAndSolve, status, tab } from '../support/page.ts';

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const editor = (page) => page.getByRole('textbox', { name: 'Your program', exact: true });
export const verdict = (page) => status(page, 'Verdict');

/** Opens a sample in the view that is quickest to draw, since drawing takes most of a test's time. */
export async function openDebug(page, day, { sample = 'example', text = '' } = {}) {
  await page.setViewportSize({ width: 900, height: 600 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const view = { 16: {}, 22: { tab: 'table' } }[day];
  await page.goto(`./#${packLink({ day, input: { sample }, view })}`);
  await expect(page.getByRole('radio', { name: `Day ${day}` })).toBeChecked();
  await expect(status(page, 'Part 1')).not.toBeEmpty();
  if (text) await pasteAndSolve(page, text);
  await tab(page, 'Debug').click();
}

export async function findTheBug(page) {
  await button(page, 'Find the bug').click();
  // An assertion would look only once a second, which adds up over many hunts.
  await page.waitForFunction(() => !document.querySelector('.debug .progress'), null, {
    polling: 30,
  });
}
