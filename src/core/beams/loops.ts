import { LARGEST_LOOP, OTHER_LOOP } from './analysis.ts';
import { VERTICAL_SPLITTER, type Grid } from './grid.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import { COLUMN_STEP, EAST, EXITS, NORTH, ROW_STEP, SOUTH, WEST } from './rules.ts';
import { splitterAt, splitterTile, type Wires } from './wires.ts';

/** Marks the tiles on which light can go round for ever, whether or not an entry gets there. */
export function findLoops(grid: Grid, wires: Wires, groups: Groups): Uint8Array {
  const looping = loopingSources(wires, groups);
  const largest = largestLoop(wires, groups, looping);
  const tileLoops = new Uint8Array(grid.tiles.length);
  for (let source = wires.entryCount; source < wires.sourceCount; source++) {
    if (!looping[source]) continue;
    const tile = splitterTile(wires, source >> 1);
    const isVertical = grid.tiles[tile] === VERTICAL_SPLITTER;
    const direction = source & 1 ? (isVertical ? SOUTH : EAST) : isVertical ? NORTH : WEST;
    const loop = groups.groupOfSplitter[source >> 1] === largest ? LARGEST_LOOP : OTHER_LOOP;
    markWire(grid, tileLoops, tile, direction, loop);
  }
  for (let ring = 0; ring < wires.ringCount; ring++) {
    markWire(grid, tileLoops, wires.ringTiles[ring], NORTH, OTHER_LOOP);
  }
  return tileLoops;
}

/**
 * Not every wire within a group is on a loop, since light that passes through a splitter does not
 * turn back. A loop runs from a splitter that the group strikes on its flat side to the next such.
 */
function loopingSources(wires: Wires, groups: Groups): Uint8Array {
  const { entryCount, sourceCount, far } = wires;
  const strikes = (source: number): boolean =>
    far[source] < 0 && groupAhead(wires, groups, source) === groups.groupOfSplitter[source >> 1];
  const struck = new Uint8Array(sourceCount >> 1);
  for (let source = entryCount; source < sourceCount; source++) {
    if (strikes(source)) struck[splitterAt(far[source])] = 1;
  }

  const looping = new Uint8Array(sourceCount);
  for (let last = entryCount; last < sourceCount; last++) {
    if (!strikes(last)) continue;
    // `far[source ^ 1]` is the point, if any, whose light passes through and leaves by `source`.
    let unmarked = last;
    for (let source = last; source >= entryCount; source = far[source ^ 1]) {
      if (!struck[source >> 1]) continue;
      for (; unmarked !== source; unmarked = far[unmarked ^ 1]) looping[unmarked] = 1;
      looping[source] = 1;
    }
  }
  for (let group = 1; group < groups.count; group++) markIfRing(wires, groups, group, looping);
  return looping;
}

/** Splitters joined point to point in a ring need no strike. Marks one way round. */
function markIfRing(
  { entryCount, far }: Wires,
  groups: Groups,
  group: number,
  looping: Uint8Array,
): void {
  const start = 2 * groups.members[groups.memberStarts[group]];
  let source = start;
  do source = far[source ^ 1];
  while (source >= entryCount && source !== start);
  if (source !== start) return;
  for (; !looping[source]; source = far[source ^ 1]) looping[source] = 1;
}

/** The group whose looping wires have the most steps. */
function largestLoop(wires: Wires, groups: Groups, looping: Uint8Array): number {
  const steps = new Int32Array(groups.count);
  let largest = OUTSIDE;
  for (let source = wires.entryCount; source < wires.sourceCount; source++) {
    if (!looping[source]) continue;
    const group = groups.groupOfSplitter[source >> 1];
    steps[group] += wires.lengths[source] + 1;
    if (steps[group] > steps[largest]) largest = group;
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
    tile += ROW_STEP[direction] * width + COLUMN_STEP[direction];
    direction = 31 - Math.clz32(EXITS[tiles[tile] * 4 + direction]);
  } while (tiles[tile] < VERTICAL_SPLITTER && tile !== start);
}
