/*
 * Light can go round for ever only within a group, but not on all of a group's wires. Light that
 * passes through a splitter, point to point, does not turn back.
 *
 *       . / . . . \ .       A and B are `-` splitters that fire each other: a group.
 *       . . . . . . .       Light goes round from A, east through B and over the top to A's flat
 *       . A . B . / .       side. B's west wire lights the way back, and on out through A, but
 *                           nothing strikes B's flat side to send light that way.
 *
 * So a loop runs from a splitter that its own group strikes on the flat side to the next such,
 * through any others. Two loops need no strike: a ring of mirrors, and a ring of splitters' points.
 */
import { LARGEST_LOOP, OTHER_LOOP } from './analysis.ts';
import { VERTICAL_SPLITTER, type Grid } from './grid.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import { exitOf, NORTH, pointDirection, strideOf } from './rules.ts';
import { isFlatSide, oppositePoint, splitterAt, splitterTile, type Wires } from './wires.ts';

/** Marks the tiles on which light can go round for ever, whether or not an entry gets there. */
export function findLoops(grid: Grid, wires: Wires, groups: Groups): Uint8Array {
  const sourceLoops = loopingSources(wires, groups);
  const largest = largestLoop(wires, groups, sourceLoops);
  const tileLoops = new Uint8Array(grid.tiles.length);
  for (let source = wires.entryCount; source < wires.sourceCount; source++) {
    if (!sourceLoops[source]) continue;
    const tile = splitterTile(wires, source >> 1);
    const direction = pointDirection(grid.tiles[tile], source & 1);
    const loop = groups.splitterGroup[source >> 1] === largest ? LARGEST_LOOP : OTHER_LOOP;
    markWire(grid, tileLoops, tile, direction, loop);
  }
  for (let ring = 0; ring < wires.ringCount; ring++) {
    markWire(grid, tileLoops, wires.ringTiles[ring], NORTH, OTHER_LOOP);
  }
  return tileLoops;
}

function loopingSources(wires: Wires, groups: Groups): Uint8Array {
  const { entryCount, sourceCount, sourceEnd } = wires;
  const strikes = (source: number): boolean =>
    isFlatSide(sourceEnd[source]) &&
    groupAhead(wires, groups, source) === groups.splitterGroup[source >> 1];
  const splitterIsStruck = new Uint8Array(sourceCount >> 1);
  for (let source = entryCount; source < sourceCount; source++) {
    if (strikes(source)) splitterIsStruck[splitterAt(sourceEnd[source])] = 1;
  }

  const sourceLoops = new Uint8Array(sourceCount);
  for (let last = entryCount; last < sourceCount; last++) {
    if (!strikes(last)) continue;
    let unmarked = last;
    for (let source = last; source >= entryCount; source = upstream(wires, source)) {
      if (!splitterIsStruck[source >> 1]) continue;
      for (; unmarked !== source; unmarked = upstream(wires, unmarked)) sourceLoops[unmarked] = 1;
      sourceLoops[source] = 1;
    }
  }
  for (let group = 1; group < groups.count; group++) markIfRing(wires, groups, group, sourceLoops);
  return sourceLoops;
}

/** The source, if any, whose light passes through this one's splitter and leaves by it. */
function upstream({ sourceEnd }: Wires, source: number): number {
  return sourceEnd[oppositePoint(source)];
}

/** Splitters joined point to point in a ring need no strike. Marks one way round. */
function markIfRing(wires: Wires, groups: Groups, group: number, sourceLoops: Uint8Array): void {
  const start = 2 * groups.members[groups.groupMemberStart[group]];
  let source = start;
  do source = upstream(wires, source);
  while (source >= wires.entryCount && source !== start);
  if (source !== start) return;
  for (; !sourceLoops[source]; source = upstream(wires, source)) sourceLoops[source] = 1;
}

/** The group whose looping wires have the most steps. */
function largestLoop(wires: Wires, groups: Groups, sourceLoops: Uint8Array): number {
  const groupSteps = new Int32Array(groups.count);
  let largest = OUTSIDE;
  for (let source = wires.entryCount; source < wires.sourceCount; source++) {
    if (!sourceLoops[source]) continue;
    const group = groups.splitterGroup[source >> 1];
    groupSteps[group] += wires.sourceLength[source] + 1;
    if (groupSteps[group] > groupSteps[largest]) largest = group;
  }
  return largest;
}

/** Marks from a tile up to the next splitter, or round a ring of mirrors back to that tile. */
function markWire(
  { width, tiles }: Grid,
  tileLoops: Uint8Array,
  start: number,
  direction: number,
  loop: number,
): void {
  let tile = start;
  do {
    tileLoops[tile] |= loop;
    tile += strideOf(direction, width);
    direction = exitOf(tiles[tile], direction);
  } while (tiles[tile] < VERTICAL_SPLITTER && tile !== start);
}
