import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { countDraws } from '../support/drawCounts.ts';
import { bricksExample, bricksOf } from '../support/inputs.ts';
import {
  button,
  changedShare,
  drag,
  expect,
  expectAnswers,
  isColourful,
  legend,
  middleOf,
  nextFrames,
  openApp,
  pasteAndSolve,
  pixelsOf,
  radio,
  shareOf,
  test,
  timeline,
  touch,
} from '../support/page.ts';
import { extentOf, lineField, openStack, stackView } from '../support/stack.ts';

const tower = bricksOf(600);
const shown = (page) => pixelsOf(stackView(page));

async function expectChange(page, act, least = 0.01) {
  const before = await shown(page);
  await act();
  await expect.poll(async () => changedShare(before, await shown(page))).toBeGreaterThan(least);
}

function half({ width, height, at }, side) {
  return { width: width / 2, height, at: (x, y) => at(x + (side * width) / 2, y) };
}

test('the camera frames one brick, the example and a flat pile', async ({ page }) => {
  await openStack(page, bricksExample.text);
  const pile = generateBricks({ count: 1500, width: 80, depth: 80, seed: 1 });
  for (const text of [bricksExample.text, '900,4,70~902,4,70', pile]) {
    await pasteAndSolve(page, text);
    const picture = await shown(page);
    const { left, right, top, bottom, width } = extentOf(picture);
    expect(Math.min(left, top, picture.width - right, picture.height - bottom)).toBeGreaterThan(10);
    expect(width).toBeGreaterThan(120);
  }
});

test('Before, After and Side by side show the drop at one scale', async ({ page }) => {
  await openStack(page, bricksExample.text);
  await expect(radio(page, 'After')).toBeChecked();
  const after = extentOf(await shown(page));
  await radio(page, 'Before').check();
  await expect(timeline(page)).toHaveValue('0');
  const before = extentOf(await shown(page));
  expect([before.bottom, before.width]).toEqual([after.bottom, after.width]);
  expect(before.height / after.height).toBeGreaterThan(1.3);

  await pasteAndSolve(page, tower.text);
  await radio(page, 'Side by side').check();
  const both = await shown(page);
  const [left, right] = [0, 1].map((side) => extentOf(half(both, side)));
  expect(left.top).toBeGreaterThan(10);
  expect(Math.abs(left.bottom - right.bottom)).toBeLessThan(6);
  expect(right.height / left.height).toBeLessThan(0.7);
  await drag(page, await middleOf(stackView(page)), [0, 90]);
  const tilted = await shown(page);
  expect(extentOf(half(tilted, 0)).height).not.toBe(left.height);
  expect(extentOf(half(tilted, 1)).height).not.toBe(right.height);
});

test('mouse and keys orbit, pan and zoom, and a drag picks nothing', async ({ page }) => {
  await openStack(page, bricksExample.text);
  const middle = await middleOf(stackView(page));
  await expectChange(page, () => drag(page, middle, [150, 0]));
  await expect(lineField(page)).toHaveValue('');
  await expectChange(page, async () => {
    await stackView(page).press('ArrowLeft');
    await stackView(page).blur();
  });

  const before = extentOf(await shown(page));
  await drag(page, middle, [40, -30], { button: 'right' });
  const panned = extentOf(await shown(page));
  expect(panned.left - before.left).toBeCloseTo(40, -1);
  expect(panned.top - before.top).toBeCloseTo(-30, -1);
  await page.mouse.wheel(0, 300);
  await expect.poll(async () => extentOf(await shown(page)).width).toBeLessThan(before.width - 5);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('one finger orbits and two zoom', async ({ page }) => {
    await openStack(page, bricksExample.text);
    const [x, y] = await middleOf(stackView(page));
    await expectChange(page, () => touch(page, [[x, y]], [[x + 140, y]]));
    const { width } = extentOf(await shown(page));
    const fingers = (apart) => [-apart, apart].map((offset) => [x + offset, y]);
    await touch(page, fingers(100), fingers(70));
    expect(extentOf(await shown(page)).width).toBeLessThan(width * 0.85);
  });
});

test('the minimap and keys climb, and the views and the cut show other parts', async ({ page }) => {
  await openStack(page, tower.text);
  const minimap = page.getByRole('slider', { name: 'Height in the tower' });
  const height = async () => Number(await minimap.getAttribute('aria-valuenow'));
  const top = Number(await minimap.getAttribute('aria-valuemax'));
  expect(await height()).toBe(11);
  await expectChange(page, async () => drag(page, await middleOf(minimap), [0, 5]));
  expect(Math.abs((await height()) - top / 2)).toBeLessThan(3);
  await stackView(page).press('End');
  expect(await height()).toBe(top);
  await stackView(page).press('PageDown');
  expect(await height()).toBe(top - 22);

  await button(page, 'Whole tower').click();
  const whole = extentOf(await shown(page));
  expect(whole.top).toBeGreaterThan(10);
  await page.getByRole('switch', { name: 'Cut' }).check();
  await page.getByRole('slider', { name: 'Hide above level' }).fill(String(Math.round(top / 4)));
  const cut = await shown(page);
  const belowToolbar = { ...cut, height: cut.height - 60, at: (x, y) => cut.at(x, y + 60) };
  expect(extentOf(belowToolbar).height / whole.height).toBeLessThan(0.35);
  // Picking a brick above the cut raises it.
  await stackView(page).press('[');
  expect(
    Number(await page.getByRole('slider', { name: 'Hide above level' }).inputValue()),
  ).toBeGreaterThan(top / 2);
});

test('front, side and top views look along the axes', async ({ page }) => {
  await openStack(page, '0,0,1~3,0,1\n0,0,2~0,0,2\n');
  const proportions = [];
  for (const view of ['front', 'side', 'top']) {
    await page.getByLabel('View', { exact: true }).selectOption(view);
    const { width, height } = extentOf(await shown(page));
    proportions.push(Math.round((2 * width) / height) / 2);
  }
  expect(proportions).toEqual([2, 0.5, 4]);
});

test('the timeline drops the bricks one by one, and plays to the settled stack', async ({
  page,
}) => {
  await openStack(page, bricksExample.text);
  const settled = await shown(page);
  await timeline(page).fill('2');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', '2 of 7 landed');
  await expect(radio(page, 'After')).not.toBeChecked();
  await expectChange(page, () => button(page, 'Step forward').click(), 0.003);
  await page.getByLabel('Speed').selectOption('4');
  await button(page, 'Play').click();
  await expect(radio(page, 'After')).toBeChecked();
  expect(changedShare(settled, await shown(page))).toBe(0);
});

test('each colouring has its picture and its legend', async ({ page }) => {
  await openStack(page, tower.text);
  await expect(legend(page)).toContainText('Bricks that would fall');
  for (const [colour, text] of [
    ['safety', `${tower.part1} safe`],
    ['distance', 'Levels fallen'],
    ['brick', 'Bricks, in turn'],
  ]) {
    await expectChange(page, () => page.getByLabel('Colour by').selectOption(colour), 0.05);
    await expect(legend(page)).toContainText(text);
  }
});

test('a frame takes few draw calls, a close-up few triangles, and idling none', async ({
  page,
}) => {
  const drawn = await countDraws(page);
  await openStack(page, bricksOf(40_000).text);
  const frame = async (act) => {
    await page.waitForTimeout(300);
    await drawn();
    await act();
    await nextFrames(page, 3);
    return drawn();
  };
  const closeUp = await frame(() => stackView(page).press('ArrowLeft'));
  expect(closeUp.drawCalls).toBe(1);
  expect(closeUp.triangles).toBeLessThan(3000);
  const both = await frame(() => radio(page, 'Side by side').check());
  expect(both.drawCalls).toBeLessThanOrEqual(4);
  expect(both.triangles).toBeLessThan(100_000);
  expect(await frame(() => page.waitForTimeout(400))).toEqual({
    canvasPaints: 0,
    drawCalls: 0,
    triangles: 0,
  });
});

test.describe('when WebGL fails', () => {
  test.use({ expectedErrors: /WebGL/ });

  test('from the start, the view says so and the rest works', async ({ page }) => {
    await page.addInitScript(() => {
      const original = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.startsWith('webgl') ? null : original.call(this, kind, ...rest);
      };
    });
    await openApp(page, bricksExample.text);
    await expect(page.getByText('It needs WebGL')).toBeVisible();
    await expectAnswers(page, bricksExample);
    await page.getByRole('tab', { name: 'Support graph' }).click();
    expect(
      shareOf(await pixelsOf(page.getByLabel('Support graph view')), isColourful),
    ).toBeGreaterThan(0.01);
  });

  test('later on, the view says so and can be drawn again', async ({ page }) => {
    await openStack(page, bricksExample.text);
    const before = await shown(page);
    await stackView(page)
      .locator('canvas[data-engine]')
      .evaluate((canvas) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
      );
    await expect(page.getByText('took the WebGL context away')).toBeVisible();
    await expectAnswers(page, bricksExample);
    await button(page, 'Draw it again').click();
    await expect.poll(async () => changedShare(before, await shown(page))).toBeLessThan(0.001);
  });
});
