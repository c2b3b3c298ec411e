import { scratchInts, scratchZeros } from '../scratch.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import type { Wires } from './wires.ts';

const [parentSpace, weightSpace, wantedSpace, orderSpace] = Array.from({ length: 4 }, scratchInts);
const placeSpace = scratchZeros();

/**
 * Orders entries so that neighbours light much the same tiles. Each group takes the heaviest group
 * that it fires as its parent, and the entries are listed as a walk of that tree would meet them.
 */
export function orderEntries(
  wires: Wires,
  groups: Groups,
  isWanted: (entry: number) => boolean = () => true,
): Int32Array {
  const wanted = wantedSpace(wires.entryCount);
  const places = placeSpace(groups.count);
  let count = 0;
  for (let entry = 0; entry < wires.entryCount; entry++) {
    if (!isWanted(entry)) continue;
    wanted[count++] = entry;
    places[groupAhead(wires, groups, entry)]++;
  }
  countsToPlaces(places, heaviestLinks(groups), groups.count);
  const order = orderSpace(count).subarray(0, count);
  for (let index = 0; index < count; index++) {
    order[places[groupAhead(wires, groups, wanted[index])]++] = wanted[index];
  }
  return order;
}

/** Turns each group's number of entries into the place where they start, after its children's. */
function countsToPlaces(places: Int32Array, parents: Int32Array, groupCount: number): void {
  for (let group = groupCount - 1; group > OUTSIDE; group--)
    places[parents[group]] += places[group];
  places[OUTSIDE] = 0;
  for (let group = 1; group < groupCount; group++) {
    const subtreeCount = places[group];
    places[group] = places[parents[group]];
    places[parents[group]] += subtreeCount;
  }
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
