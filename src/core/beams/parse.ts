import { LIMITS } from '../input/limits.ts';
import { Scratch } from '../Scratch.ts';
import { gridFault } from './faults.ts';
import { EMPTY, TILE_CHARACTERS, type Grid } from './grid.ts';

export interface ParsedGrid {
  grid: Grid;
  /** The tiles that hold a mirror or a splitter, in reading order. */
  pieceTiles: Int32Array;
}

const LINE_FEED = 0x0a;
const DOT = 0x2e;
const FOUR_DOTS = DOT * 0x01010101;
/** Nine tiles in ten are empty, so the text is searched this many characters at a time. */
const BLOCK = 32;

const KIND_OF_CODE = new Uint8Array(128);
for (let kind = 0; kind < TILE_CHARACTERS.length; kind++) {
  KIND_OF_CODE[TILE_CHARACTERS.charCodeAt(kind)] = kind;
}

const encoder = new TextEncoder();

/** Reads clean text: equal rows of tiles, each ended by a line feed, which the last may lack. */
export function parseGrid(text: string): Grid {
  return parsePieces(text, new Scratch()).grid;
}

export function parsePieces(text: string, scratch: Scratch): ParsedGrid {
  const firstBreak = text.indexOf('\n');
  const width = firstBreak < 0 ? text.length : firstBreak;
  const height = Math.ceil(text.length / (width + 1));
  const length = text.endsWith('\n') ? text.length - 1 : text.length;
  const tileCount = width * height;
  const isRectangle = width > 0 && length === tileCount + height - 1;
  if (!isRectangle || tileCount > LIMITS.tiles) throw gridFault(text);

  const blockCount = Math.ceil(length / BLOCK);
  const words = scratch.ints((length + BLOCK + 3) >> 2);
  const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
  const { read, written } = encoder.encodeInto(text, bytes);
  const isAscii = read === text.length && written === read;
  if (!isAscii || !blankLineEnds(bytes, width, length)) throw gridFault(text);

  const blockMask = scratch.ints(blockCount);
  const pieceTiles = scratch.ints(maskPieces(words, blockMask));
  const grid = { width, height, tiles: scratch.bytes(tileCount).fill(EMPTY) };
  if (!placePieces(bytes, blockMask, grid, pieceTiles)) throw gridFault(text);
  return { grid, pieceTiles };
}

/** Overwrites the line feeds with dots, so that any other is a stray. False if one is missing. */
function blankLineEnds(bytes: Uint8Array, width: number, length: number): boolean {
  for (let end = width; end < length; end += width + 1) {
    if (bytes[end] !== LINE_FEED) return false;
    bytes[end] = DOT;
  }
  bytes.fill(DOT, length, length + BLOCK);
  return true;
}

/** Sets a bit in `blockMask` for every character but a dot, and returns how many there are. */
function maskPieces(words: Int32Array, blockMask: Int32Array): number {
  let count = 0;
  for (let block = 0, word = 0; block < blockMask.length; block++) {
    let mask = 0;
    for (let bit = 0; bit < BLOCK; bit += 8, word += 2) {
      const low = notDots(words[word]);
      const high = notDots(words[word + 1]);
      // In the top byte, one product lines the eight flags up and the other adds them up.
      mask |= (Math.imul(low | (high << 4), 0x01020408) >>> 24) << bit;
      count += Math.imul(low + high, 0x01010101) >>> 24;
    }
    blockMask[block] = mask;
  }
  return count;
}

/** Four ASCII characters, each turned to 0 if it is a dot and to 1 if not. */
function notDots(word: number): number {
  // Adding 0x7f carries into a byte's top bit unless the byte is 0.
  return (((word ^ FOUR_DOTS) + 0x7f7f7f7f) >>> 7) & 0x01010101;
}

/** Fills the grid and `pieceTiles` with the masked characters. False if one is no piece. */
function placePieces(
  bytes: Uint8Array,
  blockMask: Int32Array,
  { width, tiles }: Grid,
  pieceTiles: Int32Array,
): boolean {
  for (let block = 0, count = 0; count < pieceTiles.length; block++) {
    for (let mask = blockMask[block]; mask !== 0; mask &= mask - 1) {
      const offset = block * BLOCK + 31 - Math.clz32(mask & -mask);
      const kind = KIND_OF_CODE[bytes[offset]];
      if (kind === EMPTY) return false;
      const tile = offset - ((offset / (width + 1)) | 0);
      pieceTiles[count++] = tile;
      tiles[tile] = kind;
    }
  }
  return true;
}
