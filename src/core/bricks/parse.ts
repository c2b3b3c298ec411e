import { LIMITS } from '../input/limits.ts';
import { scratchInts } from '../scratch.ts';
import { malformedLine, ruleFault, tooManyBricks, tooManyCubes } from './faults.ts';
import { Footprint } from './Footprint.ts';

/** Bricks in working memory, which the next parse may overwrite. */
export interface ParsedBricks {
  count: number;
  footprint: Footprint;
  highestZ: number;
  /** `FIELDS` numbers a brick. Only the low 32 bits of x and y are kept, enough for differences. */
  ends: Int32Array;
}

export const MIN_X = 0;
export const MIN_Y = 1;
export const MIN_Z = 2;
export const MAX_X = 3;
export const MAX_Y = 4;
export const MAX_Z = 5;
export const FIELDS = 6;

const LINE_FEED = 0x0a;
const COMMA = 0x2c;
const MINUS = 0x2d;
const ZERO = 0x30;
const TILDE = 0x7e;
const SHORTEST_LINE = '0,0,1~0,0,1\n'.length;

const encoder = new TextEncoder();
const [textSpace, endSpace] = [scratchInts(), scratchInts()];

class NumberReader {
  offset = 0;
  private readonly text: string;
  private readonly bytes: Uint8Array;

  constructor(text: string) {
    this.text = text;
    // Room for a character beyond ASCII even at the very end. Reading stops at the first of those.
    this.bytes = new Uint8Array(textSpace((text.length >> 2) + 2).buffer);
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
export function parseBricks(text: string): ParsedBricks {
  const reader = new NumberReader(text);
  const ends = endSpace(FIELDS * Math.min(Math.ceil(text.length / SHORTEST_LINE), LIMITS.bricks));
  const footprint = new Footprint();
  let count = 0;
  let cubes = 0;
  let highestZ = 0;
  do {
    const x1 = reader.readShort(COMMA);
    const y1 = reader.readShort(COMMA);
    const z1 = reader.read(TILDE);
    const x2 = reader.readShort(COMMA);
    const y2 = reader.readShort(COMMA);
    const z2 = reader.read(LINE_FEED);
    if (count === LIMITS.bricks) throw tooManyBricks();
    const at = FIELDS * count++;
    // Real inputs give the low end first, so these choices cost less than `Math.min` would.
    const minX = (ends[at + MIN_X] = x1 <= x2 ? x1 : x2);
    const minY = (ends[at + MIN_Y] = y1 <= y2 ? y1 : y2);
    const minZ = (ends[at + MIN_Z] = z1 <= z2 ? z1 : z2);
    const maxX = (ends[at + MAX_X] = x1 <= x2 ? x2 : x1);
    const maxY = (ends[at + MAX_Y] = y1 <= y2 ? y2 : y1);
    const maxZ = (ends[at + MAX_Z] = z1 <= z2 ? z2 : z1);
    const dx = maxX - minX;
    const dy = maxY - minY;
    const isDiagonal = dx * dy + (dx + dy) * (maxZ - minZ) !== 0;
    if (isDiagonal || minZ < 1 || maxZ > LIMITS.z) throw ruleFault(minZ, maxZ, count);
    footprint.include(minX, minY, maxX, maxY, count);
    if (maxZ > highestZ) highestZ = maxZ;
    cubes += dx + dy + 1;
  } while (reader.offset < text.length);
  if (cubes > LIMITS.footprintCubes) throw tooManyCubes();
  return { count, footprint, highestZ, ends };
}
