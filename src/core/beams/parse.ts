import { LIMITS } from '../input/limits.ts';
import { scratchInts } from '../bricks/scratch.ts';
import { gridFault } from './faults.ts';
import { TILE_CHARACTERS, type Grid } from './grid.ts';

/** A grid in working memory, which the next parse may overwrite. Its arrays may run on. */
export interface ParsedGrid extends Grid {
  /** The tiles that hold a mirror or a splitter, in reading order. */
  pieces: Int32Array;
  pieceCount: number;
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
const [textSpace, tileSpace, pieceSpace] = [scratchInts(), scratchInts(), scratchInts()];

/** Reads clean text: equal rows of tiles, each ended by a line feed, which the last may lack. */
export function parseGrid(text: string): ParsedGrid {
  const firstBreak = text.indexOf('\n');
  const width = firstBreak < 0 ? text.length : firstBreak;
  const height = Math.ceil(text.length / (width + 1));
  const length = height * (width + 1) - 1;
  const isRectangle = text.length === (text.endsWith('\n') ? length + 1 : length);
  if (width === 0 || !isRectangle || width * height > LIMITS.tiles) throw gridFault(text);

  const words = textSpace((length + BLOCK + 3) >> 2);
  const bytes = new Uint8Array(words.buffer);
  const { read, written } = encoder.encodeInto(text, bytes);
  if (read < text.length || written > read) throw gridFault(text);
  // With the expected line feeds blanked out, any other is a stray character.
  for (let end = width; end < length; end += width + 1) {
    if (bytes[end] !== LINE_FEED) throw gridFault(text);
    bytes[end] = DOT;
  }
  bytes.fill(DOT, length, length + BLOCK);

  const pieces = pieceSpace(width * height + height);
  const pieceCount = findPieces(words, length, pieces);
  const tiles = new Uint8Array(tileSpace((width * height + 3) >> 2).buffer, 0, width * height).fill(
    0,
  );
  const grid = { width, height, tiles, pieces, pieceCount };
  if (!placePieces(bytes, grid)) throw gridFault(text);
  return grid;
}

/** Lists the offset of every character but a dot, and returns how many there are. */
function findPieces(words: Int32Array, length: number, offsets: Int32Array): number {
  let count = 0;
  for (let start = 0; start < length; start += BLOCK) {
    const word = start >> 2;
    let found = 0;
    for (let bit = 0; bit < BLOCK; bit += 8) {
      found |= notDots(words[word + (bit >> 2)], words[word + (bit >> 2) + 1]) << bit;
    }
    for (; found !== 0; found &= found - 1)
      offsets[count++] = start + 31 - Math.clz32(found & -found);
  }
  return count;
}

/** One bit for each of eight ASCII characters, set unless it is a dot. */
function notDots(first: number, second: number): number {
  // Adding 0x7f carries into a byte's top bit unless the byte is 0; the product gathers those bits.
  const low = ((first ^ FOUR_DOTS) + 0x7f7f7f7f) & 0x80808080;
  const high = ((second ^ FOUR_DOTS) + 0x7f7f7f7f) & 0x80808080;
  return Math.imul((low >>> 7) | (high >>> 3), 0x01020408) >>> 24;
}

/** Turns the pieces' offsets in the text into tiles. False if one is no mirror or splitter. */
function placePieces(bytes: Uint8Array, { width, tiles, pieces, pieceCount }: ParsedGrid): boolean {
  for (let index = 0; index < pieceCount; index++) {
    const offset = pieces[index];
    const kind = KIND_OF_CODE[bytes[offset]];
    if (kind === 0) return false;
    const tile = offset - ((offset / (width + 1)) | 0);
    pieces[index] = tile;
    tiles[tile] = kind;
  }
  return true;
}
