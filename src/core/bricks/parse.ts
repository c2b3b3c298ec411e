import { LIMITS } from '../input/limits.ts';
import { Scratch } from '../Scratch.ts';
import { malformedLine, ruleFault, tooManyBricks, tooManyCubes } from './faults.ts';
import { Footprint } from './Footprint.ts';
import type { Snapshot } from './stack.ts';

const LINE_FEED = 0x0a;
const COMMA = 0x2c;
const MINUS = 0x2d;
const ZERO = 0x30;
const TILDE = 0x7e;
const SHORTEST_LINE = '0,0,1~0,0,1\n'.length;

const encoder = new TextEncoder();

class NumberReader {
  offset = 0;
  private readonly text: string;
  private readonly bytes: Uint8Array;

  constructor(text: string, scratch: Scratch) {
    this.text = text;
    // Room for a character beyond ASCII even at the very end. Reading stops at the first of those.
    this.bytes = scratch.bytes(text.length + 4);
    encoder.encodeInto(text, this.bytes);
    this.bytes[text.length] = LINE_FEED;
  }

  /** Like `read`, but quicker on a single digit, as every real x and y is. */
  readShort(separator: number): number {
    const { bytes, offset } = this;
    const digit = bytes[offset] - ZERO;
    if (digit >>> 0 > 9 || bytes[offset + 1] !== separator) return this.read(separator);
    this.offset = offset + 2;
    return digit;
  }

  /** Reads a whole number and the separator after it. */
  read(separator: number): number {
    const { bytes } = this;
    let { offset } = this;
    const isNegative = bytes[offset] === MINUS;
    if (isNegative) offset++;
    let value = 0;
    let code = bytes[offset];
    do {
      if ((code - ZERO) >>> 0 > 9) throw malformedLine(this.text, offset);
      value = value * 10 + (code - ZERO);
    } while ((code = bytes[++offset]) !== separator);
    this.offset = offset + 1;
    return isNegative ? 0 - value : value;
  }
}

/** Reads clean text, and checks every rule and limit but that bricks must not overlap. */
export function parseBricks(text: string, scratch = new Scratch()): Snapshot {
  const reader = new NumberReader(text, scratch);
  const room = Math.min(Math.ceil(text.length / SHORTEST_LINE), LIMITS.bricks);
  const [minX, minY, minZ] = [scratch.ints(room), scratch.ints(room), scratch.ints(room)];
  const [maxX, maxY, maxZ] = [scratch.ints(room), scratch.ints(room), scratch.ints(room)];
  const footprint = new Footprint();
  let count = 0;
  let cubes = 0;
  let snapshotHeight = 0;
  do {
    const x1 = reader.readShort(COMMA);
    const y1 = reader.readShort(COMMA);
    const z1 = reader.read(TILDE);
    const x2 = reader.readShort(COMMA);
    const y2 = reader.readShort(COMMA);
    const z2 = reader.read(LINE_FEED);
    if (count === LIMITS.bricks) throw tooManyBricks();
    const brick = count++;
    // Real inputs give the low end first, so these choices cost less than `Math.min` would.
    const lowX = (minX[brick] = x1 <= x2 ? x1 : x2);
    const lowY = (minY[brick] = y1 <= y2 ? y1 : y2);
    const lowZ = (minZ[brick] = z1 <= z2 ? z1 : z2);
    const highX = (maxX[brick] = x1 <= x2 ? x2 : x1);
    const highY = (maxY[brick] = y1 <= y2 ? y2 : y1);
    const highZ = (maxZ[brick] = z1 <= z2 ? z2 : z1);
    const dx = highX - lowX;
    const dy = highY - lowY;
    const isStraight = dx * dy + (dx + dy) * (highZ - lowZ) === 0;
    if (!isStraight || lowZ < 1 || highZ > LIMITS.z) throw ruleFault(lowZ, highZ, count, dx, dy);
    footprint.include(lowX, lowY, highX, highY, count);
    if (highZ > snapshotHeight) snapshotHeight = highZ;
    cubes += dx + dy + 1;
  } while (reader.offset < text.length);
  if (cubes > LIMITS.footprintCubes) throw tooManyCubes();
  const { originX, originY, width, depth } = footprint;
  return {
    count,
    originX,
    originY,
    width,
    depth,
    snapshotHeight,
    minX: countFrom(originX, minX.subarray(0, count)),
    minY: countFrom(originY, minY.subarray(0, count)),
    minZ: minZ.subarray(0, count),
    maxX: countFrom(originX, maxX.subarray(0, count)),
    maxY: countFrom(originY, maxY.subarray(0, count)),
    maxZ: maxZ.subarray(0, count),
  };
}

/** Shifts the values in place. They have kept only their low 32 bits, which is enough for that. */
function countFrom(origin: number, values: Int32Array): Int32Array {
  if (origin !== 0) for (let at = 0; at < values.length; at++) values[at] -= origin;
  return values;
}
