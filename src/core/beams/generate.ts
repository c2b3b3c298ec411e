import { seededDraw } from '../random.ts';
import { BACKSLASH_MIRROR, EMPTY, formatGrid, type GridSize } from './grid.ts';

/** Each kind of mirror and splitter takes one tile in this many, as in real inputs. */
const RARITY = 40;

interface GridRecipe extends GridSize {
  seed: number;
  /** Pieces for each one in a real input. At 10 no tile is empty. */
  density?: number;
}

/** A look-alike of a real input. Links name samples by seed, so the output must never change. */
export function generateGrid({ width, height, seed, density = 1 }: GridRecipe): string {
  const draw = seededDraw(seed);
  const tiles = new Uint8Array(width * height);
  const rarity = Math.round(RARITY / density);
  for (let tile = 0; tile < tiles.length; tile++) {
    const roll = 1 + draw(rarity);
    tiles[tile] = roll <= 4 ? roll : EMPTY;
  }
  tiles[0] = BACKSLASH_MIRROR;
  return formatGrid({ width, height, tiles });
}
