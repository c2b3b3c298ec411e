// Makes the README's animations and the site's preview picture: samples, saved from the composer.
// Name some of the files to make only those.
import { writeFileSync } from 'node:fs';
import { withPage } from '../test/bench/page/measure.ts';
import { composed } from '../test/browser/app/exporting.ts';
import { openApp } from '../test/browser/support/page.ts';

const PATIENCE_MILLISECONDS = 30 * 60_000;
const ANIMATION = { GIF: true, Width: 420, Height: 420, Legend: false, Axes: false };

const PICTURES = [
  { file: 'docs/images/day16.gif', day: 16, settings: { ...ANIMATION, Seconds: 7 } },
  { file: 'docs/images/day22.gif', day: 22, settings: { ...ANIMATION, Seconds: 6 } },
  {
    file: 'public/preview.png',
    day: 16,
    settings: { Width: 1200, Height: 630, Legend: false, 'Title text': 'Beams & Bricks' },
  },
];

const wanted = process.argv.slice(2);

for (const { file, day, settings } of PICTURES) {
  if (wanted.length > 0 && !wanted.includes(file)) continue;
  const bytes = await withPage(async (page) => {
    await openApp(page);
    await page.getByRole('radio', { name: `Day ${day}` }).check();
    return composed(page, settings, PATIENCE_MILLISECONDS);
  });
  writeFileSync(file, bytes);
  console.log(`${file}: ${(bytes.length / 1e6).toFixed(2)} MB`);
}
