import { worldOf } from '../../../src/days/beams/draw/world.ts';
import { packLink } from './links.ts';
import { expect, pixelsOf, status } from './page.ts';

export const gridView = (page) => page.getByLabel('Beam grid');

/** Opens a grid, given as a text or a sample's name, with a view. */
export async function openGrid(page, input, view = {}, prefix = '') {
  await page.goto('about:blank');
  await page.goto(`./#${prefix}${packLink({ day: 16, input, removedBricks: [], view })}`);
  await expect(status(page, 'Entry')).not.toBeEmpty({ timeout: 30_000 });
}

/** Gives the page position of any tile's middle, while the whole grid is in view. */
export async function locateTiles(page, columns, rows = columns) {
  const box = await gridView(page).boundingBox();
  const unit = worldOf({ width: columns, height: rows }).fitScale(box);
  return (row, column): [number, number] => [
    box.x + box.width / 2 + (column + 0.5 - columns / 2) * unit,
    box.y + box.height / 2 + (row + 0.5 - rows / 2) * unit,
  ];
}

/** The picture, with `around(point, reach)` for the colours of the pixels near a page position. */
export async function gridPixels(page) {
  const box = await gridView(page).boundingBox();
  const pixels = await pixelsOf(gridView(page));
  const around = ([x, y], reach = 0) => {
    const offsets = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
    return offsets.flatMap((dy) => offsets.map((dx) => pixels.at(x + dx - box.x, y + dy - box.y)));
  };
  return { ...pixels, around };
}

const isBeam = (r, g, b) => Math.max(r, g, b) - Math.min(r, g, b) > 110;

/** The grid as drawn: `#` for a tile with a marked pixel in it, by default a beam's, else `.`. */
export async function drawnMap(page, tileAt, side, isMarked = isBeam) {
  const { around } = await gridPixels(page);
  const reach = Math.floor((tileAt(0, 1)[0] - tileAt(0, 0)[0]) * 0.4);
  const symbol = (row, column) =>
    around(tileAt(row, column), reach).some((colour) => isMarked(...colour)) ? '#' : '.';
  const indexes = [...Array(side).keys()];
  return indexes.map((row) => indexes.map((column) => symbol(row, column)).join('')).join('\n');
}
