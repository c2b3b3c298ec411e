import { greatest, range } from 'd3-array';
import { PART_1_ENTRY } from '../../beams/entries.ts';
import { generateGrid } from '../../beams/generate.ts';
import { BACKSLASH_MIRROR, formatGrid, TILE_CHARACTERS, type Grid } from '../../beams/grid.ts';
import { parseGrid } from '../../beams/parse.ts';
import type { InputFamily } from '../dayCatalogue.ts';
import { redraw } from './grids.ts';
import { Light } from './Light.ts';

export const TINY_SIDE = 4;
const EXAMPLE_SIDE = 10;
const MIDDLING_SIDES = [6, 7, 9, 10, 12, 15, 20, 30];
/** Most random grids let part 1's beam straight out, so the brightest of so many is taken. */
const DRAFTS = 6;
/** Dozens of runs on a grid with more tiles than this would take too long. */
const MOST_PADDED_TILES = 200 * 200;

const LONGEST_WINDING_SIDE = 200;

/** Real grids are square and start with `\`. A grid of the family is so if the user's is. */
export function gridFamily(own: Grid): InputFamily {
  const isSquare = own.width === own.height;
  const startsOnMirror = own.tiles[0] === BACKSLASH_MIRROR;

  const isPaddable =
    Math.min(own.width, own.height) >= EXAMPLE_SIDE && own.tiles.length <= MOST_PADDED_TILES;

  function generate(side: number, seed: number, density: number): string {
    const height = isSquare ? side : side - (seed % 2);
    const drafts = range(DRAFTS).map((draft) => {
      const grid = parseGrid(
        generateGrid({ width: side, height, density, seed: seed * DRAFTS + draft }),
      );
      if (!startsOnMirror) grid.tiles[0] = (seed + draft) % TILE_CHARACTERS.length;
      return grid;
    });
    return formatGrid(greatest(drafts, (grid) => new Light(grid).shine([PART_1_ENTRY]))!);
  }

  function adopt(text: string): string | undefined {
    const { width, height } = parseGrid(text);
    // A single row has no line between its ends, and a single tile shows nothing.
    if (Math.min(width, height) < Math.min(2, own.width, own.height)) return undefined;
    if (isSquare && width !== height) return undefined;
    return startsOnMirror ? `\\${text.slice(1)}` : text;
  }

  const pad = (text: string): string =>
    formatGrid(redraw(parseGrid(text), range(own.height), range(own.width)));

  return {
    adopt,
    tiny: (seed) => generate(seed % 4 === 0 ? TINY_SIDE - 1 : TINY_SIDE, seed, 4 + (seed % 3)),
    middling: () => MIDDLING_SIDES.map((side) => generate(side, side, 1 + 15 / side)),
    winding: () =>
      range(TINY_SIDE + 1, Math.min(own.width, own.height, LONGEST_WINDING_SIDE) + 1).map(
        windingGrid,
      ),
    pad: isPaddable ? pad : undefined,
  };
}

/** Part 1's beam runs down the first column, up the second, and so on through every tile. */
function windingGrid(side: number): string {
  const turns = `${String.raw`\/`.repeat(side).slice(0, side)}\n`;
  return turns + `${'.'.repeat(side)}\n`.repeat(side - 2) + turns;
}
