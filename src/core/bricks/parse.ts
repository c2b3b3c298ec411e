import { InputError } from '../input/InputError.ts';
import { LIMITS } from '../input/limits.ts';
import { scratchInts } from './scratch.ts';
import type { Snapshot } from './stack.ts';

const LINE = /^(-?\d{1,15}),(-?\d{1,15}),(-?\d{1,15})~(-?\d{1,15}),(-?\d{1,15}),(-?\d{1,15})$/;
const memory = Array.from({ length: 6 }, scratchInts);

/** Reads clean text. The arrays are working memory, valid until the next call. */
export function parseBricks(text: string): Snapshot {
  const lines = text.replace(/\n$/, '').split('\n');
  const count = lines.length;
  if (count > LIMITS.bricks) throw new InputError('There are too many bricks.');
  const [minX, minY, minZ, maxX, maxY, maxZ] = memory.map((take) => take(count));
  let [originX, originY, highX, highY] = [Infinity, Infinity, -Infinity, -Infinity];
  lines.forEach((line, brick) => {
    const match = LINE.exec(line);
    if (!match) throw new InputError('A brick is written x,y,z~x,y,z.', brick + 1, 1);
    const [x1, y1, z1, x2, y2, z2] = match.slice(1).map(Number);
    if (Number(x1 !== x2) + Number(y1 !== y2) + Number(z1 !== z2) > 1) {
      throw new InputError('The brick is diagonal.', brick + 1, 1);
    }
    if (Math.min(z1, z2) < 1 || Math.max(z1, z2) > LIMITS.z) {
      throw new InputError('The height is out of range.', brick + 1, 1);
    }
    [minX[brick], maxX[brick]] = [Math.min(x1, x2), Math.max(x1, x2)];
    [minY[brick], maxY[brick]] = [Math.min(y1, y2), Math.max(y1, y2)];
    [minZ[brick], maxZ[brick]] = [Math.min(z1, z2), Math.max(z1, z2)];
    [originX, highX] = [Math.min(originX, x1, x2), Math.max(highX, x1, x2)];
    [originY, highY] = [Math.min(originY, y1, y2), Math.max(highY, y1, y2)];
  });
  const [width, depth] = [highX - originX + 1, highY - originY + 1];
  if (Math.max(width, depth) > LIMITS.footprintSide) {
    throw new InputError('The footprint is too large.');
  }
  for (let brick = 0; brick < count; brick++) {
    minX[brick] -= originX;
    maxX[brick] -= originX;
    minY[brick] -= originY;
    maxY[brick] -= originY;
  }
  return { count, originX, originY, width, depth, minX, minY, minZ, maxX, maxY, maxZ };
}
