import type { Scratch } from '../Scratch.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import type { Lighting } from './Lighting.ts';
import { orderEntries } from './order.ts';
import { ownLength, type Wires } from './wires.ts';

/**
 * The first entry with the highest score. Adding up lengths, as if wires never crossed, gives each
 * entry a ceiling, and only the few whose ceiling beats the best so far need their tiles counted.
 * Moves `lighting` from entry to entry.
 */
export function findBest(
  wires: Wires,
  groups: Groups,
  lighting: Lighting,
  scratch: Scratch,
): { entry: number; score: number } {
  // With the largest group counted exactly, only the little beside it is overestimated.
  const largest = largestGroup(groups);
  lighting.feed(largest, 1);
  lighting.switchOff();
  const entryCeiling = entryCeilings(wires, groups, lighting, scratch);

  let best = 0;
  for (let entry = 1; entry < wires.entryCount; entry++) {
    if (entryCeiling[entry] > entryCeiling[best]) best = entry;
  }
  lighting.moveTo(best);
  lighting.feed(largest, -1);
  let score = lighting.energized;
  const wins = (entry: number, rival: number): boolean =>
    rival > score || (rival === score && entry < best);
  const mayWin = (entry: number): boolean => wins(entry, entryCeiling[entry]);
  for (const entry of orderEntries(wires, groups, scratch, mayWin)) {
    if (mayWin(entry) && wins(entry, lighting.moveTo(entry))) {
      best = entry;
      score = lighting.energized;
    }
  }
  return { entry: best, score };
}

function largestGroup({ count, groupSize }: Groups): number {
  let largest = OUTSIDE;
  for (let group = 1; group < count; group++)
    if (groupSize[group] > groupSize[largest]) largest = group;
  return largest;
}

function entryCeilings(
  wires: Wires,
  groups: Groups,
  lighting: Lighting,
  scratch: Scratch,
): Int32Array {
  const groupCeiling = groupCeilings(groups, lighting, scratch);
  const entryCeiling = scratch.ints(wires.entryCount);
  for (let entry = 0; entry < wires.entryCount; entry++) {
    const steps = ownLength(wires, entry) + groupCeiling[groupAhead(wires, groups, entry)];
    entryCeiling[entry] = Math.min(steps, lighting.tileCount);
  }
  return entryCeiling;
}

/** The most that firing each group can light: all that it leads to, or what is lit plus the rest. */
function groupCeilings(
  groups: Groups,
  { groupFeeds, energized, tileCount }: Lighting,
  scratch: Scratch,
): Int32Array {
  const { count, links, groupLinkStart, groupSize } = groups;
  const groupCeiling = scratch.zeros(count);
  const groupDarkAhead = scratch.zeros(count);
  for (let group = 1; group < count; group++) {
    let all = groupSize[group];
    let dark = groupFeeds[group] > 0 ? 0 : all;
    for (let link = groupLinkStart[group]; link < groupLinkStart[group + 1]; link++) {
      all += groupCeiling[links[link]];
      dark += groupDarkAhead[links[link]];
    }
    groupDarkAhead[group] = Math.min(dark, tileCount);
    groupCeiling[group] = Math.min(all, energized + dark, tileCount);
  }
  return groupCeiling;
}
