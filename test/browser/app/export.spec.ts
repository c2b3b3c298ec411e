import { range } from 'd3-array';
import { bricksExample, bricksOf, gridExample, gridOf } from '../support/inputs.ts';
import {
  button,
  changedShare,
  decodePng,
  expect,
  isColourful,
  openApp,
  pasteAndSolve,
  shareOf,
  test,
} from '../support/page.ts';
import { extentOf, openStack } from '../support/stack.ts';
import { chooseExport, composed, decodeGif, decodeVideo, downloaded } from './exporting.ts';

test.use({ viewport: { width: 800, height: 560 } });

const exported = (page, item, options?) =>
  downloaded(page, () => chooseExport(page, item, options));

test('a PNG comes at the chosen size and background, with its legend', async ({ page }) => {
  await openApp(page, gridExample.text);
  const dark = decodePng(await exported(page, 'PNG', ['1×']));
  expect(dark.at(0, 0)).toEqual([10, 12, 18, 255]);
  const legendStart = (dark.height - 100) * dark.width * 4;
  expect(shareOf({ data: dark.data.subarray(legendStart) }, isColourful)).toBeGreaterThan(0.01);

  const light = decodePng(await exported(page, 'PNG', ['4×', 'Light']));
  expect([light.width, light.height]).toEqual([dark.width * 4, dark.height * 4]);
  expect(light.at(0, 0)).toEqual([245, 244, 240, 255]);
  expect(decodePng(await exported(page, 'PNG', ['1×', 'Transparent'])).at(0, 0)[3]).toBe(0);
});

for (const [view, text] of [
  ['grid', gridExample.text],
  ['support graph', bricksExample.text],
]) {
  test(`the SVG of the ${view} looks like its PNG`, async ({ page, context }) => {
    await openStack(page, bricksExample.text);
    await pasteAndSolve(page, text);
    if (view !== 'grid') await page.getByRole('tab', { name: 'Support graph' }).click();
    const png = decodePng(await exported(page, 'PNG', ['1×']));
    const svg = String(await exported(page, 'SVG'));
    expect(svg).not.toMatch(/<image|undefined/);
    const viewer = await context.newPage();
    await viewer.setContent(`<body style="margin:0">${svg}`);
    const drawn = decodePng(await viewer.locator('svg').screenshot());
    expect(shareOf(drawn, isColourful)).toBeGreaterThan(0.005);
    // An SVG has no glow, so only what it does draw is compared.
    const isStray = (r, g, b, _a, at) =>
      isColourful(r, g, b) && Math.max(...png.data.subarray(at, at + 3)) < 50;
    expect(shareOf(drawn, isStray)).toBeLessThan(0.003);
    expect(shareOf(drawn, isColourful)).toBeGreaterThan(shareOf(png, isColourful) / 3);
  });
}

test('the stack exports as a PNG, in columns, and as data', async ({ page }) => {
  await openApp(page, bricksExample.text.replaceAll('\n', '\r\n'));
  await expect(page.getByLabel('Brick stack')).toBeVisible();
  for (const item of ['PNG', 'Whole tower in columns']) {
    const picture = decodePng(await exported(page, item, ['1×', 'Transparent']));
    expect(shareOf(picture, isColourful)).toBeGreaterThan(0.02);
    expect(picture.at(picture.width - 1, picture.height - 1)[3]).toBe(0);
  }
  await page.getByRole('tab', { name: 'Both' }).click();
  await expect(page.getByLabel('Support graph view')).toBeVisible();
  const both = decodePng(await exported(page, 'PNG', ['Dark']));
  const [stack, between, graphBeside] = [0.25, 0.5, 0.75].map((across) =>
    range(both.height - 60).some((y) => isColourful(...both.at(across * both.width, y))),
  );
  expect([stack, between, graphBeside]).toEqual([true, false, true]);
  await page.getByRole('tab', { name: 'Support graph' }).click();
  const graph = decodePng(await exported(page, 'Whole graph in columns'));
  expect(shareOf(graph, isColourful)).toBeGreaterThan(0.02);
  expect(
    String(await exported(page, 'CSV'))
      .trim()
      .split('\n'),
  ).toHaveLength(8);
  expect(String(await exported(page, 'DOT')).match(/->/g)).toHaveLength(9);
  expect(String(await exported(page, 'Input as text'))).toBe(bricksExample.text);
});

test('the composer saves an image of any size, with what is switched on, and keeps answers hidden', async ({
  page,
}) => {
  await openApp(page, gridOf(30).text);
  const image = async (settings) => decodePng(await composed(page, settings));
  const wide = await image({ '16:9': true });
  expect([wide.width, wide.height]).toEqual([1920, 1080]);
  const plain = await image({ Width: 401, Height: 400 });
  expect([plain.width, plain.height]).toEqual([401, 400]);
  const bare = await image({ Title: false, Legend: false, Counter: false });
  expect(extentOf(bare).width).toBeGreaterThan(Math.max(340, extentOf(plain).width));
  expect(changedShare(bare, await image({ 'Entry bars': false }))).toBeGreaterThan(0.02);

  const counted = await image({ Counter: true });
  await page.keyboard.press('Escape');
  await expect(button(page, 'Export')).toBeFocused();
  await page.getByRole('switch', { name: 'Hide answers' }).check();
  const counterOf = ({ data }) => shareOf({ data: data.subarray(0, 401 * 4 * 30) }, isColourful);
  expect(counterOf(await image())).toBeLessThan(counterOf(counted) / 2);
});

test('a tower fades out under the title, and its CSV waits while answers are hidden', async ({
  page,
}) => {
  await openStack(page, bricksOf(300).text);
  const picture = decodePng(await composed(page, { Width: 560, Height: 560, Axes: false }));
  const brightestIn = (y) =>
    Math.max(...Array.from({ length: 560 }, (_, x) => picture.at(x, y)[2]));
  expect(brightestIn(61)).toBeLessThan(brightestIn(140) / 3);

  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Hide answers' }).check();
  await button(page, 'Export').click();
  await expect(page.getByRole('menuitem', { name: 'CSV' })).toBeDisabled();
});

function expectMovingThenHeld([early, middle, nearEnd, last]) {
  expect(shareOf(last, isColourful)).toBeGreaterThan(0.005);
  expect(changedShare(early, middle)).toBeGreaterThan(0.005);
  expect(changedShare(middle, last)).toBeGreaterThan(0.005);
  expect(changedShare(nearEnd, last)).toBeLessThan(0.005);
}

for (const [day, { text }] of [
  [16, gridExample],
  [22, bricksExample],
] as const) {
  test(`a day ${day} video has its size and length, moves, and holds its last frame`, async ({
    page,
  }) => {
    await openApp(page, text);
    const bytes = await composed(page, { Video: true, Width: 240, Height: 200, Seconds: 1 });
    const { frames, ...facts } = await decodeVideo(page.context(), bytes, [0.05, 0.4, 0.85, 0.98]);
    expect(facts).toEqual({ width: 240, height: 200, frameCount: 30, seconds: expect.closeTo(1) });
    expectMovingThenHeld(frames);
  });
}

test('a GIF loops, has its size and length, and ends on the picture', async ({ page }) => {
  await openApp(page, gridExample.text);
  const { frames, ...facts } = await decodeGif(
    page,
    await composed(page, { GIF: true, Width: 300, Height: 300, Seconds: 2 }),
  );
  expect(facts).toEqual({ width: 300, height: 300, loops: true, seconds: expect.closeTo(2) });
  expectMovingThenHeld([frames[0], frames[10], frames.at(-1), frames.at(-1)]);
  expect(
    changedShare(frames.at(-1), decodePng(await composed(page, { Image: true }))),
  ).toBeLessThan(0.02);
});

test('Cancel stops a video, and the focus goes back to Export', async ({ page }) => {
  await page.addInitScript(() => {
    globalThis.encoded = [];
    globalThis.VideoEncoder = class extends VideoEncoder {
      encode(frame, options) {
        globalThis.encoded.push(frame.displayWidth);
        super.encode(frame, options);
      }
    };
  });
  const encoded = () => page.evaluate(() => globalThis.encoded);
  await page.setViewportSize({ width: 1600, height: 900 });
  await openApp(page, gridOf(110).text);
  await chooseExport(page, 'Video of the timeline', ['4×']);
  await expect(page.getByText(/About .* left/)).toBeVisible({ timeout: 30_000 });
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  await expect(button(page, 'Export')).toBeFocused();
  const atCancel = await encoded();
  expect(atCancel[0]).toBeLessThanOrEqual(2560);
  // The next file is the first to arrive, and hardly a frame was encoded while it was made.
  expect(decodePng(await exported(page, 'PNG', ['1×'])).width).toBeLessThan(1000);
  expect((await encoded()).length).toBeLessThanOrEqual(atCancel.length + 1);
});
