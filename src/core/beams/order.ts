import { scratchInts } from '../bricks/scratch.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import type { Wires } from './wires.ts';

const [parentSpace, weightSpace, placeSpace, orderSpace] = Array.from({ length: 4 }, scratchInts);

/**
 * Orders entries so that neighbours light much the same tiles. Each group takes the heaviest group
 * that it fires as its parent, and the entries are listed as a walk of that tree would meet them.
 */
export function orderEntries(wires: Wires, groups: Groups, entries: Int32Array): Int32Array {
  const parents = heaviestLinks(groups);
  // First the number of entries under each group, then the next free place in its stretch.
  const places = placeSpace(groups.count).fill(0, 0, groups.count);
  for (let index = 0; index < entries.length; index++)
    places[groupAhead(wires, groups, entries[index])]++;
  for (let group = groups.count - 1; group > OUTSIDE; group--)
    places[parents[group]] += places[group];
  places[OUTSIDE] = 0;
  for (let group = 1; group < groups.count; group++) {
    const entriesUnder = places[group];
    places[group] = places[parents[group]];
    places[parents[group]] += entriesUnder;
  }
  const order = orderSpace(entries.length).subarray(0, entries.length);
  for (let index = 0; index < entries.length; index++) {
    order[places[groupAhead(wires, groups, entries[index])]++] = entries[index];
  }
  return order;
}

/** A group's weight is the size of the largest chain of groups that starts with it. */
function heaviestLinks({ count, links, linkStarts, sizes }: Groups): Int32Array {
  const parents = parentSpace(count);
  const weights = weightSpace(count);
  for (let group = 1; group < count; group++) {
    let parent = OUTSIDE;
    for (let link = linkStarts[group]; link < linkStarts[group + 1]; link++) {
      if (weights[links[link]] > weights[parent]) parent = links[link];
    }
    parents[group] = parent;
    weights[group] = sizes[group] + weights[parent];
  }
  return parents;
}
