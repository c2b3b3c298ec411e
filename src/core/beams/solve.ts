import { scratchInts } from '../bricks/scratch.ts';
import type { GridAnalysis } from './analysis.ts';
import { entryAt, entryIndex, PART_1_ENTRY, type Entry } from './entries.ts';
import { findGroups, groupAhead, OUTSIDE, type Groups } from './groups.ts';
import { Lighting } from './Lighting.ts';
import { findLoops } from './loops.ts';
import { orderEntries } from './order.ts';
import { parseGrid } from './parse.ts';
import { findWires, ownLength } from './wires.ts';

const [aloneSpace, besideSpace, contenderSpace] = Array.from({ length: 3 }, scratchInts);

export function solveGrid(text: string): { day: 16; part1: number; part2: number; best: Entry } {
  const grid = parseGrid(text);
  const wires = findWires(grid);
  const groups = findGroups(wires);
  const lighting = new Lighting(grid, wires, groups);
  const tileCount = grid.tiles.length;

  const alone = darkAhead(groups, lighting.feeds, tileCount, aloneSpace(groups.count));
  const first = entryIndex(grid, PART_1_ENTRY);
  let largest = OUTSIDE;
  for (let group = 1; group < groups.count; group++)
    if (groups.sizes[group] > groups.sizes[largest]) largest = group;
  const isFirstSmall = alone[groupAhead(wires, groups, first)] < groups.sizes[largest];
  let part1 = 0;
  if (isFirstSmall) {
    part1 = lighting.moveTo(first);
    lighting.switchOff();
  }
  lighting.feed(largest, 1);
  const base = lighting.energized;
  const beside = darkAhead(groups, lighting.feeds, tileCount, besideSpace(groups.count));
  for (let group = 0; group < groups.count; group++)
    beside[group] = Math.min(alone[group], base + beside[group]);
  const bound = (entry: number): number =>
    Math.min(tileCount, ownLength(wires, entry) + beside[groupAhead(wires, groups, entry)]);
  let best = 0;
  for (let entry = 1, highest = bound(0); entry < wires.entryCount; entry++) {
    const limit = bound(entry);
    if (limit > highest) {
      best = entry;
      highest = limit;
    }
  }
  lighting.moveTo(isFirstSmall ? best : first);
  lighting.feed(largest, -1);
  if (!isFirstSmall) part1 = lighting.energized;
  let part2 = lighting.moveTo(best);
  const beats = (score: number, entry: number): boolean =>
    score > part2 || (score === part2 && entry < best);
  const contenders = contenderSpace(wires.entryCount);
  let count = 0;
  for (let entry = 0; entry < wires.entryCount; entry++)
    if (beats(bound(entry), entry)) contenders[count++] = entry;
  for (const entry of orderEntries(wires, groups, contenders.subarray(0, count))) {
    if (beats(bound(entry), entry) && beats(lighting.moveTo(entry), entry)) {
      best = entry;
      part2 = lighting.energized;
    }
  }
  return { day: 16, part1, part2, best: entryAt(grid, best) };
}

function darkAhead(
  { count, links, linkStarts, sizes }: Groups,
  feeds: Int32Array,
  most: number,
  totals: Int32Array,
): Int32Array {
  totals[OUTSIDE] = 0;
  for (let group = 1; group < count; group++) {
    let total = sizes[group];
    for (let link = linkStarts[group]; link < linkStarts[group + 1]; link++)
      total += totals[links[link]];
    totals[group] = feeds[group] > 0 ? 0 : Math.min(total, most);
  }
  return totals;
}

export function analyseGrid(text: string): GridAnalysis {
  const parsed = parseGrid(text);
  const grid = { width: parsed.width, height: parsed.height, tiles: parsed.tiles.slice() };
  const wires = findWires(parsed);
  const groups = findGroups(wires);
  const entryScores = new Uint32Array(wires.entryCount);
  const tileEntryCounts = new Uint32Array(grid.tiles.length);
  const lighting = new Lighting(parsed, wires, groups, tileEntryCounts);
  const entries = new Int32Array(wires.entryCount).map((_, entry) => entry);
  for (const entry of orderEntries(wires, groups, entries))
    entryScores[entry] = lighting.moveTo(entry);
  lighting.switchOff();
  const part2 = entryScores.reduce((most, score) => Math.max(most, score));
  return {
    day: 16,
    part1: entryScores[entryIndex(grid, PART_1_ENTRY)],
    part2,
    best: entryAt(grid, entryScores.indexOf(part2)),
    grid,
    entryScores,
    tileEntryCounts,
    tileLoops: findLoops(grid, wires, groups),
  };
}
