import { isColourful, pixelsOf } from './page.ts';

export const gridView = (page) => page.getByLabel('Beam grid');

const DARK_FLOOR = [18, 22, 34];

/** Finds the whole grid in the dark picture, and gives the page position of any tile's middle. */
export async function locateTiles(page, columns, rows = columns) {
  const box = await gridView(page).boundingBox();
  const { width, height, at } = await pixelsOf(gridView(page));
  // The grid is centred, so its farthest floor tile to the left or right gives its size.
  let reach = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width - 2; x++) {
      const isFloor = [0, 1, 2].every((dx) =>
        DARK_FLOOR.every((part, i) => at(x + dx, y)[i] === part),
      );
      if (isFloor) reach = Math.max(reach, width / 2 - x, x + 3 - width / 2);
    }
  }
  const unit = (2 * reach) / columns;
  return (row, column): [number, number] => [
    box.x + box.width / 2 + (column + 0.5 - columns / 2) * unit,
    box.y + box.height / 2 + (row + 0.5 - rows / 2) * unit,
  ];
}

/** The grid as drawn: `#` for a tile that is coloured away from its beams and mirror, else `.`. */
export async function drawnMap(page, tileAt, side, isMarked = isTinted) {
  const box = await gridView(page).boundingBox();
  const { at } = await pixelsOf(gridView(page));
  const symbol = (row, column) => {
    const [x, y] = tileAt(row + 0.38, column + 0.17);
    return isMarked(...at(x - box.x, y - box.y)) ? '#' : '.';
  };
  const indexes = [...Array(side).keys()];
  return indexes.map((row) => indexes.map((column) => symbol(row, column)).join('')).join('\n');
}

function isTinted(...colour) {
  return isColourful(...colour) || DARK_FLOOR.some((part, i) => Math.abs(colour[i] - part) > 8);
}
