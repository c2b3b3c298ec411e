import axe from 'axe-core';
import { bricksExample, gridExample } from '../support/inputs.ts';
import {
  button,
  expect,
  openApp,
  paste,
  pasteAndSolve,
  pixelsOf,
  status,
  test,
} from '../support/page.ts';

async function expectAccessible(page) {
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
  ).toEqual([]);
}

async function unfoldAll(page) {
  for (const summary of await page.locator('details:not([open]) > summary').elementHandles())
    await summary.click();
}

for (const colorScheme of ['dark', 'light']) {
  test(`axe finds no violation in any ${colorScheme} view`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.addInitScript(axe.source);
    await openApp(page);
    await expectAccessible(page);

    await pasteAndSolve(page, gridExample.text);
    await button(page, 'Edit tiles').click();
    await unfoldAll(page);
    await expectAccessible(page);
    await button(page, 'Export').click();
    await expect(page.getByRole('menu')).toBeFocused();
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await pasteAndSolve(page, bricksExample.text);
    await page.getByRole('spinbutton', { name: 'Brick on line' }).fill('2');
    for (const name of ['Table', 'Support graph', 'Stack']) {
      await page.getByRole('tab', { name }).click();
      await expectAccessible(page);
    }
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Undo');
    await expectAccessible(page);
    await page.keyboard.press('Escape');

    await paste(page, '1,0,1~1,2,1\n0,0,2~2');
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessible(page);
  });
}

test('the theme follows the system as it changes', async ({ page }) => {
  await openApp(page, gridExample.text);
  const middleBrightness = async () => {
    const { data } = await pixelsOf(page.getByLabel('Beam grid'));
    return data.filter((_, at) => at % 4 === 1).toSorted()[data.length / 8];
  };
  expect(await middleBrightness()).toBeLessThan(60);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect.poll(middleBrightness).toBeGreaterThan(200);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('nothing spills sideways, and the answers stay in view', async ({ page }) => {
    await openApp(page);
    for (const [{ text }, picture] of [
      [gridExample, 'Beam grid'],
      [bricksExample, 'Brick stack'],
    ]) {
      await pasteAndSolve(page, text);
      await page.evaluate(() => scrollTo(0, 0));
      await expect(page.getByLabel(picture)).toBeInViewport({ ratio: 1 });
      await button(page, 'Copy link').scrollIntoViewIfNeeded();
      await expect(status(page, 'Part 1')).toBeInViewport({ ratio: 1 });
      await expect(status(page, 'Part 2')).toBeInViewport({ ratio: 1 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    }
  });
});
