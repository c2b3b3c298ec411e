import { LIMITS } from '../input/limits.ts';
import {
  malformedLine,
  refuseFootprint,
  ruleFault,
  tooManyBricks,
  tooManyCubes,
} from './faults.ts';
import { scratchInts } from './scratch.ts';
import type { Snapshot } from './stack.ts';

const LINE_FEED = 0x0a;
const COMMA = 0x2c;
const MINUS = 0x2d;
const ZERO = 0x30;
const TILDE = 0x7e;
const SHORTEST_LINE = '0,0,1~0,0,1\n'.length;

const encoder = new TextEncoder();
const keptBytes = new Uint8Array(1 << 16);
const memory = Array.from({ length: 6 }, scratchInts);

class NumberReader {
  offset = 0;
  isMalformed = false;
  readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Reads a whole number and the separator after it. */
  read(separator: number): number {
    const { bytes } = this;
    let offset = this.offset;
    const isNegative = bytes[offset] === MINUS;
    if (isNegative) offset++;
    let value = 0;
    let code = bytes[offset++];
    do {
      const digit = code - ZERO;
      if (!(digit >= 0 && digit <= 9)) {
        this.isMalformed = true;
        break;
      }
      value = value * 10 + digit;
    } while ((code = bytes[offset++]) !== separator);
    this.offset = offset;
    return isNegative ? 0 - value : value;
  }
}

/** Reads clean text. The arrays are working memory, valid until the next call. */
export function parseBricks(text: string): Snapshot {
  const bytes = text.length < keptBytes.length ? keptBytes : new Uint8Array(text.length + 1);
  bytes[encoder.encodeInto(text, bytes).written] = LINE_FEED;
  const capacity = Math.min(Math.ceil(text.length / SHORTEST_LINE), LIMITS.bricks);
  const [minX, minY, minZ, maxX, maxY, maxZ] = memory.map((take) => take(capacity));
  const reader = new NumberReader(bytes);
  let originX = 1,
    originY = 1,
    highX = 0,
    highY = 0;
  let count = 0,
    cubes = 0;
  do {
    const start = reader.offset;
    let x1 = reader.read(COMMA),
      y1 = reader.read(COMMA),
      z1 = reader.read(TILDE);
    let x2 = reader.read(COMMA),
      y2 = reader.read(COMMA),
      z2 = reader.read(LINE_FEED);
    if (reader.isMalformed) throw malformedLine(text, start, count + 1);
    if (count === LIMITS.bricks) throw tooManyBricks();
    if (x1 > x2) [x1, x2] = [x2, x1];
    if (y1 > y2) [y1, y2] = [y2, y1];
    if (z1 > z2) [z1, z2] = [z2, z1];
    const dx = x2 - x1,
      dy = y2 - y1;
    if (dx * dy + (dx + dy) * (z2 - z1) !== 0 || z1 < 1 || z2 > LIMITS.z)
      throw ruleFault(z1, z2, count + 1);
    if (x1 < originX || y1 < originY || x2 > highX || y2 > highY) {
      if (count === 0) {
        originX = x1;
        originY = y1;
        highX = x2;
        highY = y2;
      }
      originX = Math.min(originX, x1);
      originY = Math.min(originY, y1);
      highX = Math.max(highX, x2);
      highY = Math.max(highY, y2);
      refuseFootprint(originX, originY, highX, highY, count + 1);
    }
    cubes += dx + dy + 1;
    minX[count] = x1;
    minY[count] = y1;
    minZ[count] = z1;
    maxX[count] = x2;
    maxY[count] = y2;
    maxZ[count] = z2;
    count++;
  } while (reader.offset < text.length);
  if (cubes > LIMITS.footprintCubes) throw tooManyCubes();
  if (originX !== 0 || originY !== 0)
    for (let brick = 0; brick < count; brick++) {
      minX[brick] -= originX;
      maxX[brick] -= originX;
      minY[brick] -= originY;
      maxY[brick] -= originY;
    }
  return {
    count,
    originX,
    originY,
    width: highX - originX + 1,
    depth: highY - originY + 1,
    minX,
    minY,
    minZ,
    maxX,
    maxY,
    maxZ,
  };
}
