import { choose, isLess } from '../masks.ts';
import { scratchInts } from '../scratch.ts';
import { FIELDS, MAX_X, MAX_Y, MAX_Z, MIN_X, MIN_Y, MIN_Z, type ParsedBricks } from './parse.ts';

// A drop covers `LENGTH` columns, `STEP` apart from `COLUMN` on, and starts from `BOTTOM` to `TOP`.
export const LENGTH = 0;
export const COLUMN = 1;
export const STEP = 2;
export const BOTTOM = 3;
export const TOP = 4;
export const DROP_FIELDS = 5;

const dropSpace = scratchInts();

/**
 * The bricks in drop order, in terms of columns. In a pass of its own, fetching them from all over
 * a large input does not hold up the landings.
 */
export function listDrops(
  { count, ends, footprint }: ParsedBricks,
  dropOrder: Int32Array,
): Int32Array {
  const { width, originX, originY } = footprint;
  // Like the bricks' x and y, this wraps round at 32 bits.
  const origin = (Math.imul(originY, width) + originX) | 0;
  const drops = dropSpace(DROP_FIELDS * count);
  for (let turn = 0, drop = 0; turn < count; turn++, drop += DROP_FIELDS) {
    const at = FIELDS * dropOrder[turn];
    const x = ends[at + MIN_X];
    const y = ends[at + MIN_Y];
    const dy = (ends[at + MAX_Y] - y) | 0;
    drops[drop + LENGTH] = ends[at + MAX_X] - x + dy + 1;
    drops[drop + COLUMN] = Math.imul(y, width) + x - origin;
    drops[drop + STEP] = choose(isLess(0, dy), width, 1);
    drops[drop + BOTTOM] = ends[at + MIN_Z];
    drops[drop + TOP] = ends[at + MAX_Z];
  }
  return drops;
}
