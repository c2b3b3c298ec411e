import { FIELDS, MAX_X, MAX_Y, MAX_Z, MIN_X, MIN_Y, MIN_Z, type ParsedBricks } from './parse.ts';
import type { Snapshot } from './stack.ts';

/** Copies parsed bricks out of working memory, with x and y counted from the footprint's corner. */
export function toSnapshot({ count, footprint, ends }: ParsedBricks): Snapshot {
  const { originX, originY, width, depth } = footprint;
  const copy = (field: number, origin = 0): Int32Array => {
    const values = new Int32Array(count);
    for (let brick = 0; brick < count; brick++)
      values[brick] = ends[FIELDS * brick + field] - origin;
    return values;
  };
  return {
    count,
    originX,
    originY,
    width,
    depth,
    minX: copy(MIN_X, originX),
    minY: copy(MIN_Y, originY),
    minZ: copy(MIN_Z),
    maxX: copy(MAX_X, originX),
    maxY: copy(MAX_Y, originY),
    maxZ: copy(MAX_Z),
  };
}
