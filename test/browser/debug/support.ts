import { button, expect, status } from '../support/page.ts';

export const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
export const editor = (page) => page.getByRole('textbox', { name: 'Your program', exact: true });
export const verdict = (page) => status(page, 'Verdict');

export async function findTheBug(page) {
  await button(page, 'Find the bug').click();
  await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 50_000 });
}
