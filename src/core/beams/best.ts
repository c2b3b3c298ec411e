import { scratchInts } from '../scratch.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import type { Lighting } from './Lighting.ts';
import { orderEntries } from './order.ts';
import { ownLength, type Wires } from './wires.ts';

const [entrySpace, ceilingSpace, darkSpace] = Array.from({ length: 3 }, scratchInts);

/**
 * The first entry with the highest score. Adding up lengths, as if wires never crossed, gives each
 * entry a ceiling, and only the few whose ceiling beats the best so far need their tiles counted.
 */
export function findBest(
  wires: Wires,
  groups: Groups,
  lighting: Lighting,
): { entry: number; score: number } {
  // With the largest group counted exactly, only the little beside it is overestimated.
  const largest = largestGroup(groups);
  lighting.feed(largest, 1);
  lighting.switchOff();
  const ceilings = entryCeilings(wires, groups, lighting);

  let best = 0;
  for (let entry = 1; entry < wires.entryCount; entry++) {
    if (ceilings[entry] > ceilings[best]) best = entry;
  }
  lighting.moveTo(best);
  lighting.feed(largest, -1);
  let score = lighting.energized;
  const wins = (entry: number, rival: number): boolean =>
    rival > score || (rival === score && entry < best);
  const mayWin = (entry: number): boolean => wins(entry, ceilings[entry]);
  for (const entry of orderEntries(wires, groups, mayWin)) {
    if (mayWin(entry) && wins(entry, lighting.moveTo(entry))) {
      best = entry;
      score = lighting.energized;
    }
  }
  return { entry: best, score };
}

function largestGroup({ count, sizes }: Groups): number {
  let largest = OUTSIDE;
  for (let group = 1; group < count; group++) if (sizes[group] > sizes[largest]) largest = group;
  return largest;
}

function entryCeilings(wires: Wires, groups: Groups, lighting: Lighting): Int32Array {
  const ahead = groupCeilings(groups, lighting);
  const ceilings = entrySpace(wires.entryCount);
  for (let entry = 0; entry < wires.entryCount; entry++) {
    const steps = ownLength(wires, entry) + ahead[groupAhead(wires, groups, entry)];
    ceilings[entry] = Math.min(steps, lighting.tileCount);
  }
  return ceilings;
}

/** The most that firing each group can light: all that it leads to, or what is lit plus the rest. */
function groupCeilings(groups: Groups, { feeds, energized, tileCount }: Lighting): Int32Array {
  const { count, links, linkStarts, sizes } = groups;
  const ceilings = ceilingSpace(count);
  const darkAhead = darkSpace(count);
  for (let group = 1; group < count; group++) {
    let all = sizes[group];
    let dark = feeds[group] > 0 ? 0 : all;
    for (let link = linkStarts[group]; link < linkStarts[group + 1]; link++) {
      all += ceilings[links[link]];
      dark += darkAhead[links[link]];
    }
    darkAhead[group] = Math.min(dark, tileCount);
    ceilings[group] = Math.min(all, energized + dark, tileCount);
  }
  return ceilings;
}
