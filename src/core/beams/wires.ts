/*
 * A *wire* is the way that light takes through empty tiles and mirrors, from a *source* (an entry,
 * or a point of a splitter) to the next splitter or the border.
 *
 * None is followed. In an empty grid each entry is wired to the one opposite. Put the pieces down
 * in reading order, and each lands on just two wires: the one that runs on to the right edge, R,
 * and the one that runs on to the bottom edge, B. It cuts both and joins the four ends anew.
 *
 *         before          after /         after \         after |
 *           n               n               n               n      n and B end at its points,
 *           │               │               │               │      w and R at its flat sides
 *       w ──┼── R       w ──╯╭─ R       w ─╮╰── R       w ─>|<─ R
 *           │                │             │                │
 *           B                B             B                B
 *       w–R, n–B        w–n, R–B        w–B, n–R
 */
import { choose } from '../choose.ts';
import type { Scratch } from '../Scratch.ts';
import { entryCount } from './entries.ts';
import { BACKSLASH_MIRROR, SLASH_MIRROR, VERTICAL_SPLITTER, type Grid } from './grid.ts';

/**
 * The sources are the entries, by entry index, and then the two points of each splitter, north or
 * west first. A splitter's number is that of its sources, halved.
 */
export interface Wires {
  /** Sources below this are entries. */
  entryCount: number;
  sourceCount: number;
  /** Where each source's wire ends: at another source, or at a splitter's flat side. See `endAt`. */
  sourceEnd: Int32Array;
  /** Steps along each source's wire, not counting splitters. */
  sourceLength: Int32Array;
  /** In reading order. Ask `splitterTile`. */
  splitterTiles: Int32Array;
  /** The last tile, in reading order, of each closed ring of mirrors. */
  ringTiles: Int32Array;
  ringCount: number;
}

/** `pieceTiles` are the tiles that hold a mirror or a splitter, in reading order. */
export function findWires(grid: Grid, pieceTiles: Int32Array, scratch: Scratch): Wires {
  const { width, height, tiles } = grid;
  const wires = emptyWires(grid, pieceTiles.length, scratch);
  const { sourceEnd, sourceLength } = wires;
  for (let piece = 0; piece < pieceTiles.length; piece++) {
    const tile = pieceTiles[piece];
    const row = (tile / width) | 0;
    const column = tile - row * width;
    // The four ends, and the steps to each, not counting this tile.
    const right = 2 * width + height + row;
    const bottom = width + height + column;
    const west = sourceEnd[right];
    const north = sourceEnd[bottom];
    const toRight = width - column - 1;
    const toBottom = height - row - 1;
    const toWest = sourceLength[right] - toRight - 1;
    const toNorth = sourceLength[bottom] - toBottom - 1;
    const kind = tiles[tile];
    const isOneWire = west === bottom;
    if (kind === SLASH_MIRROR) {
      if (isOneWire) wires.ringTiles[wires.ringCount++] = tile;
      join(sourceEnd, sourceLength, west, north, toWest + 1 + toNorth);
      join(sourceEnd, sourceLength, right, bottom, toRight + 1 + toBottom);
    } else if (kind === BACKSLASH_MIRROR) {
      // Swapping the ends of one wire changes nothing.
      if (isOneWire) continue;
      join(sourceEnd, sourceLength, north, right, toNorth + 1 + toRight);
      join(sourceEnd, sourceLength, west, bottom, toWest + 1 + toBottom);
    } else {
      const first = wires.sourceCount;
      const second = first + 1;
      const isVertical = kind === VERTICAL_SPLITTER;
      join(sourceEnd, sourceLength, west, endAt(first, isVertical), toWest);
      // If the two wires were one, that has changed the northern end.
      const rest = sourceLength[bottom] - toBottom - 1;
      join(sourceEnd, sourceLength, sourceEnd[bottom], endAt(first, !isVertical), rest);
      join(sourceEnd, sourceLength, right, endAt(second, isVertical), toRight);
      join(sourceEnd, sourceLength, bottom, endAt(second, !isVertical), toBottom);
      wires.splitterTiles[(first - wires.entryCount) >> 1] = tile;
      wires.sourceCount += 2;
    }
  }
  return wires;
}

function emptyWires(grid: Grid, pieceCount: number, scratch: Scratch): Wires {
  const { width, height } = grid;
  const entries = entryCount(grid);
  const sourceEnd = scratch.ints(entries + 2 * pieceCount);
  const sourceLength = scratch.ints(entries + 2 * pieceCount);
  for (let entry = 0; entry < width + height; entry++) {
    join(sourceEnd, sourceLength, entry, width + height + entry, entry < width ? height : width);
  }
  return {
    entryCount: entries,
    sourceCount: entries,
    sourceEnd,
    sourceLength,
    splitterTiles: scratch.ints(pieceCount),
    ringTiles: scratch.ints(pieceCount),
    ringCount: 0,
  };
}

// What the hot loops call is a constant, not a declared function: `choose` says why.
const join = (
  sourceEnd: Int32Array,
  sourceLength: Int32Array,
  one: number,
  other: number,
  length: number,
): void => {
  if (!isFlatSide(one)) {
    sourceEnd[one] = other;
    sourceLength[one] = length;
  }
  if (!isFlatSide(other)) {
    sourceEnd[other] = one;
    sourceLength[other] = length;
  }
};

/**
 * A wire's end at a splitter's point, or at the flat side that goes with it. No light sets off from
 * a flat side, so it is no source, and gets the negative number `~point`.
 */
const endAt = (point: number, isFlat: boolean): number => (isFlat ? ~point : point);

export const isFlatSide = (end: number): boolean => end < 0;

/** Undoes `endAt`. The shift gives all ones for a negative number, and otherwise 0. */
const pointOf = (end: number): number => end ^ (end >> 31);

/** The other point of the same splitter. */
export const oppositePoint = (point: number): number => point ^ 1;

/** The splitter at a wire's end. The border gives a number below that of any splitter. */
export const splitterAt = (end: number): number => pointOf(end) >> 1;

export function splitterTile({ entryCount, splitterTiles }: Wires, splitter: number): number {
  return splitterTiles[splitter - (entryCount >> 1)];
}

/** A wire's length, or 0 if it ends at a later splitter's point, which lights the same tiles. */
export const ownLength = (
  { entryCount, sourceEnd, sourceLength }: Wires,
  source: number,
): number => {
  const end = sourceEnd[source];
  return choose(end < Math.max(source, entryCount), sourceLength[source], 0);
};
