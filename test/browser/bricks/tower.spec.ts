import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { chooseExport, downloaded } from '../app/exporting.ts';
import { countDraws } from '../support/drawCounts.ts';
import { bricksExample, bricksOf } from '../support/inputs.ts';
import { packLink } from '../support/links.ts';
import {
  button,
  changedShare,
  decodePng,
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
  underView,
} from '../support/page.ts';
import {
  bricksIn,
  cameraHeight,
  chooseView,
  extentOf,
  fullLook,
  lineField,
  minimap,
  openStack,
  stackView,
} from '../support/stack.ts';

// In the light theme only the bricks have colour. With reduced motion the camera does not glide.
test.use({ viewport: { width: 1000, height: 600 }, colorScheme: 'light', reducedMotion: 'reduce' });

const tower = bricksOf(600);
const shown = (page) => pixelsOf(stackView(page));

async function expectChange(page, act, least = 0.01) {
  const before = await shown(page);
  await act();
  await expect.poll(async () => changedShare(before, await shown(page))).toBeGreaterThan(least);
}

/** Of one colour channel, over the opaque pixels. */
function meanOf({ data }, channel) {
  let [sum, count] = [0, 0];
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] === 255) [sum, count] = [sum + data[at + channel], count + 1];
  return sum / count;
}

test('the camera frames one brick, the example and a flat pile', async ({ page }) => {
  await openStack(page, bricksExample.text);
  await underView(page, () => page.getByLabel('Colour by').selectOption('brick'));
  const pile = generateBricks({ count: 400, width: 40, depth: 40, seed: 1 });
  for (const text of [bricksExample.text, '900,4,70~902,4,70', pile]) {
    await pasteAndSolve(page, text);
    await expect(timeline(page)).toHaveAttribute('max', String(text.trim().split('\n').length));
    const picture = await shown(page);
    const { right, top, bottom, width } = bricksIn(picture);
    expect(Math.min(top, picture.width - right, picture.height - bottom)).toBeGreaterThan(10);
    expect(width).toBeGreaterThan(100);
  }
});

test('mouse, keys and the axes move the camera, and a drag picks nothing', async ({ page }) => {
  await openStack(page, '0,0,1~3,0,1\n0,0,2~0,0,2\n');
  const extent = async () => bricksIn(await shown(page));
  const proportions = [];
  for (const view of ['side', 'top', 'front']) {
    await page.getByRole('button', { name: `Look from the ${view}` }).click();
    await page.mouse.move(0, 0);
    const { width, height } = await extent();
    proportions.push(Math.round((2 * width) / height) / 2);
  }
  expect(proportions).toEqual([0.5, 4, 2]);

  const middle = await middleOf(stackView(page));
  const start = await extent();
  await drag(page, middle, [40, -30], { button: 'right' });
  await stackView(page).press('Shift+ArrowLeft');
  await stackView(page).blur();
  const panned = await extent();
  expect(Math.abs(panned.right - start.right - 96)).toBeLessThan(4);
  expect(Math.abs(panned.top - start.top + 30)).toBeLessThan(4);

  // The corner under the pointer stays there.
  const box = await stackView(page).boundingBox();
  await page.mouse.move(box.x + panned.right, box.y + panned.top);
  await page.mouse.wheel(0, 200);
  await expect.poll(async () => (await extent()).width).toBeLessThan(0.85 * panned.width);
  expect(Math.abs((await extent()).right - panned.right)).toBeLessThan(10);

  await expectChange(page, () => drag(page, middle, [150, 40]));
  await expect(lineField(page)).toHaveValue('');
  await expectChange(page, () => stackView(page).press('ArrowLeft'));
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap may slide, one finger orbits and two zoom', async ({ page }) => {
    await openStack(page, '0,0,1~2,0,1\n');
    await chooseView(page, 'front');
    const box = await stackView(page).boundingBox();
    const { left, width, top, height } = bricksIn(await shown(page));
    const [x, y] = [box.x + left + width / 2, box.y + top + height / 2];
    await touch(page, [[x, y]], [[x + 7, y]]);
    await expect(lineField(page)).toHaveValue('1');
    await underView(page, (view) =>
      expect(view.getByRole('combobox', { name: 'View' })).toHaveValue('front'),
    );

    await lineField(page).fill('');
    const fingers = (apart) => [-apart, apart].map((offset) => [x + offset, y]);
    await touch(page, fingers(100), fingers(60));
    expect(bricksIn(await shown(page)).width).toBeLessThan(width * 0.85);
    await expectChange(page, () => touch(page, [[x, y]], [[x + 140, y]]), 0.005);
  });
});

test('the minimap and keys climb, and the whole tower stands in columns', async ({ page }) => {
  await openStack(page, tower.text);
  const top = Number(await minimap(page).getAttribute('aria-valuemax'));
  expect(await cameraHeight(page)).toBe(11);
  await expectChange(page, async () => drag(page, await middleOf(minimap(page)), [0, 5]));
  expect(Math.abs((await cameraHeight(page)) - top / 2)).toBeLessThan(3);
  await stackView(page).press('End');
  await stackView(page).press('PageDown');
  expect(await cameraHeight(page)).toBe(top - 22);

  await underView(page, () => page.getByLabel('Colour by').selectOption('brick'));
  await expect(legend(page)).toContainText('Colours only tell bricks apart');
  await button(page, 'Whole tower').click();
  const picture = await shown(page);
  const whole = extentOf(picture);
  expect(whole.width / picture.width).toBeGreaterThan(0.7);
  expect(whole.height / picture.height).toBeGreaterThan(0.6);
  expect(whole.top).toBeGreaterThan(5);

  // The wheel goes to the place under the pointer: the foot of the first column.
  const box = await stackView(page).boundingBox();
  await page.mouse.move(box.x + whole.left + 60, box.y + whole.bottom - 60);
  await page.mouse.wheel(0, -200);
  await expect(button(page, 'Whole tower')).toHaveAttribute('aria-pressed', 'false');
  expect(await cameraHeight(page)).toBeLessThan(8);
});

test('the timeline drops the bricks one by one, and plays to the settled stack', async ({
  page,
}) => {
  await openStack(page, bricksExample.text);
  await expect(radio(page, 'After')).toBeChecked();
  const extent = async () => bricksIn(await shown(page));
  const after = await extent();
  await radio(page, 'Before').check();
  await expect(timeline(page)).toHaveValue('0');
  const before = await extent();
  expect(Math.abs(before.bottom - after.bottom)).toBeLessThan(3);
  expect(before.height / after.height).toBeGreaterThan(1.3);

  await timeline(page).fill('2');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', '2 of 7 landed');
  await expectChange(page, () => button(page, 'Step forward').click(), 0.003);
  await page.getByLabel('Speed').selectOption('4');
  await button(page, 'Play').click();
  await expect(radio(page, 'After')).toBeChecked();
  expect(Math.abs((await extent()).top - after.top)).toBeLessThan(3);
});

test.describe('at rest', () => {
  test.use({ refines: true });

  test('the shadows arrive without a change of colour, and then nothing is drawn', async ({
    page,
  }) => {
    const drawn = await countDraws(page);
    await openStack(page, tower.text);
    await fullLook(page);
    await drawn();
    // Read in the frame that drew it, the canvas holds a sketch however slow the machine is.
    const sketch = await stackView(page).evaluate(async (view) => {
      view.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft', bubbles: true }));
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return view.querySelector('canvas[data-engine]').toDataURL();
    });
    const moving = await drawn();
    expect(moving.drawCalls).toBeLessThan(10);
    expect(moving.triangles).toBeLessThan(10_000);
    await fullLook(page);
    const full = await page.locator('canvas[data-engine]').evaluate((canvas) => canvas.toDataURL());
    const [before, after] = [sketch, full].map((url) =>
      decodePng(Buffer.from(url.split(',')[1], 'base64')),
    );
    expect(changedShare(before, after)).toBeGreaterThan(0.03);
    for (const channel of [0, 1, 2])
      expect(Math.abs(meanOf(before, channel) - meanOf(after, channel))).toBeLessThan(10);

    await drawn();
    await nextFrames(page, 30);
    expect(await drawn()).toEqual({ canvasPaints: 0, drawCalls: 0, triangles: 0 });
  });
});

test('an embed cannot be edited, and leaves the wheel to its host', async ({ page }) => {
  const scene = { day: 22, input: { text: bricksExample.text }, view: { selectedBrick: 0 } };
  await page.goto(`./#embed&${packLink(scene)}`);
  await expect(page.locator('[data-drawn]')).toBeVisible();
  await stackView(page).press('Delete');
  await stackView(page).press('e');
  const takesWheel = (ctrlKey) =>
    page
      .locator('canvas[data-engine]')
      .evaluate((canvas, init) => !canvas.dispatchEvent(new WheelEvent('wheel', init)), {
        deltaY: 50,
        bubbles: true,
        cancelable: true,
        ctrlKey,
      });
  expect([await takesWheel(false), await takesWheel(true)]).toEqual([false, true]);
  await expect(page.locator('canvas[data-engine]')).toHaveCSS('touch-action', 'pan-y');
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', '7 of 7 landed');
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

  test('later on, the view says so, exports still have their bricks, and it can be drawn again', async ({
    page,
  }) => {
    await openStack(page, bricksExample.text);
    const before = bricksIn(await shown(page));
    await page
      .locator('canvas[data-engine]')
      .evaluate((canvas) =>
        canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext(),
      );
    await expect(page.getByText('took the WebGL context away')).toBeVisible();
    const png = decodePng(await downloaded(page, () => chooseExport(page, 'PNG', ['1×'])));
    expect(shareOf(png, isColourful)).toBeGreaterThan(0.03);
    await button(page, 'Draw it again').click();
    await expect.poll(async () => bricksIn(await shown(page)).width).toBeCloseTo(before.width, -1);
  });
});

test.describe('when the 3D view cannot be downloaded', () => {
  test.use({ expectedErrors: /Failed to/ });

  test('it does not blame WebGL', async ({ page }) => {
    await page.route('**/StackCanvas-*.js', (route) => route.abort());
    await openApp(page, bricksExample.text);
    await expect(page.getByText('The 3D view could not be downloaded')).toBeVisible();
    await expectAnswers(page, bricksExample);
  });
});
