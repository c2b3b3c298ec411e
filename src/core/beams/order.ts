import type { Scratch } from '../Scratch.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import type { Wires } from './wires.ts';

/**
 * Orders entries so that neighbours light much the same tiles. Each group takes the heaviest group
 * that it fires as its parent, and the entries are listed as a walk of that tree would meet them.
 */
export function orderEntries(
  wires: Wires,
  groups: Groups,
  scratch: Scratch,
  isWanted: (entry: number) => boolean = () => true,
): Int32Array {
  const wantedEntries = scratch.ints(wires.entryCount);
  const groupSlot = scratch.zeros(groups.count);
  let count = 0;
  for (let entry = 0; entry < wires.entryCount; entry++) {
    if (!isWanted(entry)) continue;
    wantedEntries[count++] = entry;
    groupSlot[groupAhead(wires, groups, entry)]++;
  }
  countsToSlots(groupSlot, heaviestLinks(groups, scratch), groups.count);
  const order = scratch.ints(count);
  for (let index = 0; index < count; index++) {
    order[groupSlot[groupAhead(wires, groups, wantedEntries[index])]++] = wantedEntries[index];
  }
  return order;
}

/** Overwrites each group's number of entries with the slot of its first, after its children's. */
function countsToSlots(groupSlot: Int32Array, groupParent: Int32Array, groupCount: number): void {
  for (let group = groupCount - 1; group > OUTSIDE; group--)
    groupSlot[groupParent[group]] += groupSlot[group];
  groupSlot[OUTSIDE] = 0;
  for (let group = 1; group < groupCount; group++) {
    const subtreeCount = groupSlot[group];
    groupSlot[group] = groupSlot[groupParent[group]];
    groupSlot[groupParent[group]] += subtreeCount;
  }
}

/** A group's weight is the size of the largest chain of groups that starts with it. */
function heaviestLinks(
  { count, links, groupLinkStart, groupSize }: Groups,
  scratch: Scratch,
): Int32Array {
  const groupParent = scratch.ints(count);
  const groupWeight = scratch.zeros(count);
  for (let group = 1; group < count; group++) {
    let parent = OUTSIDE;
    for (let link = groupLinkStart[group]; link < groupLinkStart[group + 1]; link++) {
      if (groupWeight[links[link]] > groupWeight[parent]) parent = links[link];
    }
    groupParent[group] = parent;
    groupWeight[group] = groupSize[group] + groupWeight[parent];
  }
  return groupParent;
}
