import { scratchInts } from '../bricks/scratch.ts';
import { entryCount } from './entries.ts';
import { BACKSLASH_MIRROR, SLASH_MIRROR, VERTICAL_SPLITTER } from './grid.ts';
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
  /** The tile of each splitter, from the first one: at `(source - entryCount) >> 1`. */
  splitterTiles: Int32Array;
  /** The last tile, in reading order, of each closed ring of mirrors. */
  ringTiles: Int32Array;
  ringCount: number;
}

const [farSpace, lengthSpace, ringSpace] = [scratchInts(), scratchInts(), scratchInts()];

/**
 * Finds every wire without following any. In an empty grid each entry is wired to the one opposite.
 * Put the pieces down in reading order, and each lands on just two wires: the one that runs on to
 * the right edge and the one that runs on to the bottom edge. It cuts both and rejoins the ends.
 * Uses up `grid.pieces`.
 */
export function findWires(grid: ParsedGrid): Wires {
  const { width, height, tiles, pieces, pieceCount } = grid;
  const entries = entryCount(grid);
  const far = farSpace(entries + 2 * pieceCount);
  const lengths = lengthSpace(entries + 2 * pieceCount);
  const ringTiles = ringSpace(pieceCount);
  const half = width + height;
  for (let entry = 0; entry < half; entry++) {
    join(far, lengths, entry, half + entry, entry < width ? height : width);
  }

  let source = entries;
  let ringCount = 0;
  for (let index = 0; index < pieceCount; index++) {
    const tile = pieces[index];
    const row = (tile / width) | 0;
    const column = tile - row * width;
    const right = half + width + row;
    const bottom = half + column;
    // Tiles from this one to each edge, this one included.
    const across = width - column;
    const down = height - row;
    const kind = tiles[tile];
    if (kind === SLASH_MIRROR) {
      if (far[right] === bottom) ringTiles[ringCount++] = tile;
      join(
        far,
        lengths,
        far[right],
        far[bottom],
        lengths[right] - across + lengths[bottom] - down + 1,
      );
      join(far, lengths, right, bottom, across + down - 1);
    } else if (kind === BACKSLASH_MIRROR) {
      const west = far[right];
      const north = far[bottom];
      const westLength = lengths[right] - across;
      if (west === bottom) continue;
      join(far, lengths, north, right, lengths[bottom] - down + across);
      join(far, lengths, west, bottom, westLength + down);
    } else {
      const isVertical = kind === VERTICAL_SPLITTER;
      const along = isVertical ? bottom : right;
      const athwart = isVertical ? right : bottom;
      const alongRest = isVertical ? down : across;
      const athwartRest = isVertical ? across : down;
      join(far, lengths, far[along], source, lengths[along] - alongRest);
      join(far, lengths, far[athwart], ~source, lengths[athwart] - athwartRest);
      join(far, lengths, along, source + 1, alongRest - 1);
      join(far, lengths, athwart, ~source, athwartRest - 1);
      pieces[(source - entries) >> 1] = tile;
      source += 2;
    }
  }
  return {
    entryCount: entries,
    sourceCount: source,
    far,
    lengths,
    splitterTiles: pieces,
    ringTiles,
    ringCount,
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

/** A wire's length, or 0 if a splitter's point at its far end lights the same tiles anyway. */
export function ownLength({ entryCount, far, lengths }: Wires, source: number): number {
  const end = far[source];
  return lengths[source] & (((end - source) | (end - entryCount)) >> 31);
}
