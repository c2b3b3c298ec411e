import { scratchInts } from '../scratch.ts';
import { entryCount } from './entries.ts';
import { BACKSLASH_MIRROR, HORIZONTAL_SPLITTER, SLASH_MIRROR } from './grid.ts';
import type { ParsedGrid } from './parse.ts';

/**
 * A wire is the way that light takes through empty tiles and mirrors, from a *source* to the next
 * splitter or the border. The sources are the entries, by entry index, and then the two points of
 * each splitter, north or west first. A splitter's number is that of its sources, halved.
 */
export interface Wires {
  /** Sources below this are entries. */
  entryCount: number;
  sourceCount: number;
  /** The source at the far end of each source's wire, or `~source` for its splitter's flat side. */
  far: Int32Array;
  /** Steps along each source's wire, not counting splitters. */
  lengths: Int32Array;
  splitterTiles: Int32Array;
  /** The last tile, in reading order, of each closed ring of mirrors. */
  ringTiles: Int32Array;
  ringCount: number;
}

const [farSpace, lengthSpace, ringSpace] = Array.from({ length: 3 }, scratchInts);

/**
 * Finds every wire without following any. In an empty grid each entry is wired to the one opposite.
 * Put the pieces down in reading order, and each lands on just two wires: the one that runs on to
 * the right edge and the one that runs on to the bottom edge. It cuts both and rejoins the ends.
 * Uses up `grid.pieces`.
 */
export function findWires(grid: ParsedGrid): Wires {
  const { width, height, tiles, pieces, pieceCount } = grid;
  const wires = emptyWires(grid);
  const { far, lengths } = wires;
  for (let index = 0; index < pieceCount; index++) {
    const tile = pieces[index];
    const row = (tile / width) | 0;
    const column = tile - row * width;
    // The entries at the end of this tile's row and column, and the steps from here to each.
    const right = 2 * width + height + row;
    const bottom = width + height + column;
    const across = width - column;
    const down = height - row;
    const kind = tiles[tile];
    if (kind === SLASH_MIRROR) {
      if (far[right] === bottom) wires.ringTiles[wires.ringCount++] = tile;
      const length = lengths[right] - across + lengths[bottom] - down + 1;
      join(far, lengths, far[right], far[bottom], length);
      join(far, lengths, right, bottom, across + down - 1);
    } else if (kind === BACKSLASH_MIRROR) {
      const west = far[right];
      const westLength = lengths[right] - across;
      // The two wires are one, and swapping its ends changes nothing.
      if (west === bottom) continue;
      join(far, lengths, far[bottom], right, lengths[bottom] - down + across);
      join(far, lengths, west, bottom, westLength + down);
    } else {
      const source = wires.sourceCount;
      // All ones for `|`, whose flat sides face west and east: `source ^ -1` is `~source`.
      const flat = kind - HORIZONTAL_SPLITTER;
      join(far, lengths, far[right], source ^ flat, lengths[right] - across);
      join(far, lengths, far[bottom], source ^ ~flat, lengths[bottom] - down);
      join(far, lengths, right, (source + 1) ^ flat, across - 1);
      join(far, lengths, bottom, (source + 1) ^ ~flat, down - 1);
      wires.splitterTiles[(source - wires.entryCount) >> 1] = tile;
      wires.sourceCount += 2;
    }
  }
  return wires;
}

function emptyWires(grid: ParsedGrid): Wires {
  const { width, height, pieces, pieceCount } = grid;
  const entries = entryCount(grid);
  const far = farSpace(entries + 2 * pieceCount);
  const lengths = lengthSpace(entries + 2 * pieceCount);
  for (let entry = 0; entry < width + height; entry++) {
    join(far, lengths, entry, width + height + entry, entry < width ? height : width);
  }
  return {
    entryCount: entries,
    sourceCount: entries,
    far,
    lengths,
    splitterTiles: pieces,
    ringTiles: ringSpace(pieceCount),
    ringCount: 0,
  };
}

function join(
  far: Int32Array,
  lengths: Int32Array,
  one: number,
  other: number,
  length: number,
): void {
  if (one >= 0) {
    far[one] = other;
    lengths[one] = length;
  }
  if (other >= 0) {
    far[other] = one;
    lengths[other] = length;
  }
}

/** The splitter at a wire's far end. The border gives a number below that of any splitter. */
export function splitterAt(end: number): number {
  return (end ^ (end >> 31)) >> 1;
}

export function splitterTile({ entryCount, splitterTiles }: Wires, splitter: number): number {
  return splitterTiles[splitter - (entryCount >> 1)];
}

/** A wire's length, or 0 if it ends at a later splitter's point, which lights the same tiles. */
export function ownLength({ entryCount, far, lengths }: Wires, source: number): number {
  const end = far[source];
  // The mask is all ones when `end < source || end < entryCount`.
  return lengths[source] & (((end - source) | (end - entryCount)) >> 31);
}
