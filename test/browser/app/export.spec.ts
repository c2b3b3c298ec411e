import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { bricksExample, gridExample, gridOf } from '../support/inputs.ts';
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
import { openStack } from '../support/stack.ts';

test.use({ viewport: { width: 800, height: 560 } });

async function choose(page, item, options = []) {
  await button(page, 'Export').click();
  for (const name of options) await page.getByRole('menuitemradio', { name }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function exported(page, item, options?) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 50_000 }),
    choose(page, item, options),
  ]);
  return readFileSync(await download.path());
}

async function videoFacts(bytes) {
  const video = new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS });
  const { packetCount } = await (await video.getPrimaryVideoTrack()).computePacketStats();
  return { frames: packetCount, seconds: await video.computeDuration() };
}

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
    expect(svg).not.toContain('<image');
    const viewer = await context.newPage();
    await viewer.setContent(`<body style="margin:0">${svg}`);
    const drawn = decodePng(await viewer.locator('svg').screenshot());
    expect(shareOf(drawn, isColourful)).toBeGreaterThan(0.005);
    expect(changedShare(png, drawn)).toBeLessThan(0.03);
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

for (const [day, { text }] of [
  [16, gridExample],
  [22, bricksExample],
] as const) {
  test(`the day ${day} timeline exports as a video with every frame`, async ({ page }) => {
    await openApp(page, text);
    const { frames, seconds } = await videoFacts(await exported(page, 'Video', ['1×']));
    expect(seconds).toBeGreaterThan(2);
    expect(frames / seconds).toBeCloseTo(30, 0);
  });
}

test('a video shows progress and can be cancelled', async ({ page }) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await openApp(page, gridOf(110).text);
  await choose(page, 'Video');
  await expect(page.getByRole('progressbar', { name: 'Rendering the video' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Export')).toBeEnabled();
  expect(downloads).toEqual([]);
});
