import axe from 'axe-core';
import { gridView } from '../support/grid.ts';
import { bricksExample, gridExample } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  inputBox,
  middleOf,
  openApp,
  paste,
  pasteAndSolve,
  radio,
  status,
  tab,
  test,
  touch,
  underView,
} from '../support/page.ts';

const stackView = (page) => page.getByLabel('Brick stack');

async function expectAccessible(page) {
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`),
  ).toEqual([]);
}

async function expectModesAccessible(page) {
  await tab(page, 'Learn').click();
  await expect(status(page, 'Lesson step')).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Debug').click();
  await expect(page.getByRole('textbox', { name: 'Your program' })).toBeVisible();
  await expectAccessible(page);
  await tab(page, 'Explore').click();
}

test.describe('axe finds no violation', () => {
  test.beforeEach(async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.addInitScript(axe.source);
  });

  test('in any mode, menu or dialog of day 16, in the dark', async ({ page }) => {
    await openApp(page, gridExample.text);
    await button(page, 'Edit tiles').click();
    await page.getByText('Saved work').click();
    await expectAccessible(page);
    await expectModesAccessible(page);
    await underView(page, () => expectAccessible(page));
    for (const [name, role] of [
      ['Export', 'menu'],
      ['New', 'dialog'],
      ['Keys', 'dialog'],
    ]) {
      await button(page, name).click();
      await expect(page.getByRole(role)).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
  });

  test('in any mode or view of day 22, in the light', async ({ page }) => {
    await page.emulateMedia({ colorScheme: 'light' });
    await openApp(page, bricksExample.text);
    await page.getByRole('spinbutton', { name: 'Brick on line' }).fill('2');
    for (const name of ['Table', 'Support graph', 'Stack']) {
      await tab(page, name).click();
      await expectAccessible(page);
    }
    await page.getByRole('switch', { name: 'Hide answers' }).check();
    await expectModesAccessible(page);
    await paste(page, '1,0,1~1,2,1\n0,0,2~2');
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessible(page);
  });
});

test('the main jobs can be done by keyboard alone', async ({ page }) => {
  const { keyboard } = page;
  const tabTo = async (control, key = 'Tab') => {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keyboard.press(key);
    }
    await expect(control).toBeFocused();
  };
  const pasteAnywhere = async (input) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), input.text);
    await keyboard.press('ControlOrMeta+v');
    await expectAnswers(page, input);
  };
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openApp(page);
  await pasteAnywhere(gridExample);

  // A list that was just used does not swallow the letter keys.
  await tabTo(page.getByRole('combobox', { name: 'Speed' }));
  await keyboard.press('b');
  await expect(status(page, 'Energized tiles')).toHaveText('51');

  await pasteAnywhere(bricksExample);
  const line = page.getByRole('spinbutton', { name: 'Brick on line' });
  await tabTo(line, 'Shift+Tab');
  await keyboard.type('1');
  await expect(status(page, 'Would fall')).toHaveText('6');
  await keyboard.press('Escape');
  await expect(line).toHaveValue('');
  await keyboard.type('1');
  await tabTo(button(page, 'Disintegrate'));
  await keyboard.press('Enter');
  await expect(inputBox(page)).not.toHaveValue(/1,0,1~1,2,1/);
  await keyboard.press('ControlOrMeta+z');
  await expectAnswers(page, bricksExample);

  await tabTo(button(page, 'Copy link'));
  await keyboard.press('Enter');
  await expect(page.getByText('Link copied')).toBeVisible();

  await tabTo(tab(page, 'Explore'), 'Shift+Tab');
  await keyboard.press('ArrowRight');
  const firstStep = await status(page, 'Lesson step').textContent();
  await tabTo(button(page, 'Next'));
  await keyboard.press('Enter');
  await expect(status(page, 'Lesson step')).not.toHaveText(firstStep);
  await keyboard.press('ArrowLeft');
  await expect(status(page, 'Lesson step')).toHaveText(firstStep);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

  const expectInView = async (...parts) => {
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  };

  test('the picture takes half the screen, under both answers', async ({ page }) => {
    await openApp(page);
    for (const day of ['Day 16 · Beams', 'Day 22 · Bricks']) {
      await radio(page, day).tap();
      await expect(status(page, 'Part 1')).not.toBeEmpty();
      for (const [width, height] of [
        [360, 640],
        [390, 664],
        [568, 320],
        [844, 390],
        [320, 568],
      ]) {
        await page.setViewportSize({ width, height });
        const picture = page.locator('.stage-picture');
        await expectInView(picture, status(page, 'Part 1'), status(page, 'Part 2'));
        await expectInView(button(page, 'View'), button(page, 'Zoom in'), button(page, 'Undo'));
        const box = await picture.boundingBox();
        expect(box.width * box.height).toBeGreaterThanOrEqual((width * height) / 2);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    }
  });

  test('a lesson and the tools leave the picture half the screen', async ({ page }) => {
    const expectHalf = async (width, height) => {
      await page.setViewportSize({ width, height });
      const box = await page.locator('.stage-picture').boundingBox();
      expect(box.width * box.height).toBeGreaterThanOrEqual((width * height) / 2);
    };
    await openApp(page);
    await button(page, 'Edit tiles').tap();
    await expectHalf(568, 320);

    await tab(page, 'Learn').tap();
    await page.getByLabel('Go to step').selectOption({ index: 5 });
    for (const [width, height] of [
      [568, 320],
      [640, 360],
      [844, 390],
      [390, 664],
      [360, 640],
      [320, 568],
    ]) {
      await expectHalf(width, height);
      await expectInView(
        status(page, 'Part 1'),
        status(page, 'Part 2'),
        button(page, 'Next'),
        radio(page, 'Real size'),
        radio(page, 'Day 22 · Bricks'),
      );
    }

    // The question is under the text, and the verdict on a tap comes into view by itself.
    await page.getByLabel('Go to step').selectOption({ index: 1 });
    await button(page, 'More').tap();
    await expect(page.getByRole('form', { name: 'Question' })).toBeInViewport({ ratio: 0.5 });
    await button(page, 'Lower the panel').tap();
    await expectInView(status(page, 'Part 1'));
    await gridView(page).tap();
    await expectInView(status(page, 'Outcome'));
  });

  test('the main jobs can be done by touch alone', async ({ page }) => {
    await page.goto('./');
    const [x, y] = await middleOf(tab(page, 'Explore'));
    await touch(page, [[x, y]], [[x, y - 80]]);
    await expectInView(inputBox(page));
    await pasteAndSolve(page, gridExample.text);
    await button(page, 'Lower the panel').tap();
    await button(page, 'Best entry').tap();
    await expect(status(page, 'Energized tiles')).toHaveText('51');
    await gridView(page).tap();
    await expectInView(page.getByRole('heading', { name: /^Row \d, column \d/ }), gridView(page));

    await button(page, 'Lower the panel').tap();
    await paste(page, '1,0,1~1,2,1\n0,0,2~2');
    await expectInView(page.getByRole('alert'));

    await pasteAndSolve(page, '0,0,1~0,0,4\n');
    await button(page, 'Lower the panel').tap();
    await expect(async () => {
      await stackView(page).tap();
      await expect(status(page, 'Would fall')).toHaveText('0', { timeout: 1000 });
    }).toPass();
    await expectInView(button(page, 'Disintegrate'), stackView(page));
    await button(page, 'Disintegrate').tap();
    await expect(inputBox(page)).toHaveValue('');
    await button(page, 'Undo').tap();
    await button(page, 'Copy link').tap();
    await expectInView(page.getByText('Link copied'));
    await button(page, 'Dismiss').tap();

    await tab(page, 'Learn').tap();
    const firstStep = await status(page, 'Lesson step').textContent();
    await expectInView(button(page, 'Next'));
    await button(page, 'Next').tap();
    await expect(status(page, 'Lesson step')).not.toHaveText(firstStep);
  });
});
