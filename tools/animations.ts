// Makes the README's animations and the site's preview picture: samples, saved from the composer.
// Name some of the files to make only those.
import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { withPage } from '../test/bench/page/measure.ts';
import { composed } from '../test/browser/app/exporting.ts';
import { openApp } from '../test/browser/support/page.ts';

const PATIENCE_MILLISECONDS = 30 * 60_000;
const ANIMATION = { GIF: true, Width: 400, Height: 400, Legend: false, Axes: false };
const PREVIEW_HALF = { Width: 600, Height: 630, Legend: false, Counter: false, Axes: false };

function fromComposer(day: number, settings: object): Promise<Buffer> {
  return withPage(async (page) => {
    await openApp(page);
    await page.getByRole('radio', { name: `Day ${day}` }).check();
    return composed(page, settings, PATIENCE_MILLISECONDS);
  });
}

/** Both days side by side. */
async function makePreview(): Promise<Buffer> {
  const { Width: width, Height: height } = PREVIEW_HALF;
  const preview = new PNG({ width: 2 * width, height });
  for (const [day, title, left] of [
    [16, 'Beams', 0],
    [22, 'Bricks', width],
  ] as const) {
    const half = PNG.sync.read(await fromComposer(day, { ...PREVIEW_HALF, 'Title text': title }));
    PNG.bitblt(half, preview, 0, 0, width, height, left, 0);
  }
  return PNG.sync.write(preview, { colorType: 2 });
}

const PICTURES = {
  'docs/images/day16.gif': () => fromComposer(16, { ...ANIMATION, Seconds: 6 }),
  'docs/images/day22.gif': () => fromComposer(22, { ...ANIMATION, Seconds: 7 }),
  'public/preview.png': makePreview,
};

const wanted = process.argv.slice(2);

for (const [file, make] of Object.entries(PICTURES)) {
  if (wanted.length > 0 && !wanted.includes(file)) continue;
  const bytes = await make();
  writeFileSync(file, bytes);
  console.log(`${file}: ${(bytes.length / 1e6).toFixed(2)} MB`);
}
