import { choose } from '../choose.ts';
import type { Scratch } from '../Scratch.ts';
import { ownLength, splitterAt, type Wires } from './wires.ts';

/** The group of everything beyond the border. It is empty and leads nowhere. */
export const OUTSIDE = 0;

/**
 * Splitters that all fire each other form a group. A group fires only groups of lower number.
 * Group `g` has the members and the links from `…Start[g]` up to `…Start[g + 1]`.
 */
export interface Groups {
  count: number;
  splitterGroup: Int32Array;
  members: Int32Array;
  groupMemberStart: Int32Array;
  /** The other groups at which its wires end. */
  links: Int32Array;
  groupLinkStart: Int32Array;
  /** Steps over its splitters and wires: at least the tiles it lights, as wires cross. */
  groupSize: Int32Array;
}

/** The mark of a splitter that the search has not met. Visit times count up from it. */
const UNSEEN = -(2 ** 28);

/** Groups every splitter that the first `startCount` sources lead to. The rest stay negative. */
export function findGroups(wires: Wires, startCount: number, scratch: Scratch): Groups {
  const [first, end] = [wires.entryCount >> 1, wires.sourceCount >> 1];
  // The border's numbers, below `first`, stay `OUTSIDE`.
  const splitterGroup = scratch.zeros(end).fill(UNSEEN, first, end);
  const members = scratch.ints(end - first);
  const groupMemberStart = scratch.ints(end - first + 2);
  // The search borrows `members` for its stacks before they are listed.
  const count = numberGroups(wires.sourceEnd, startCount, splitterGroup, groupMemberStart, members);
  // Each group's end counts down to its start. Members in reading order keep later passes over a
  // large grid in the processor's cache.
  const memberCount = (groupMemberStart[count] = groupMemberStart[count - 1]);
  for (let splitter = end - 1; splitter >= first; splitter--) {
    const group = splitterGroup[splitter];
    if (group !== UNSEEN) members[--groupMemberStart[group]] = splitter;
  }
  const links = scratch.ints(2 * memberCount + 1);
  const groupLinkStart = scratch.zeros(count + 1);
  const groupSize = scratch.zeros(count);
  const groups = {
    count,
    splitterGroup,
    members,
    groupMemberStart,
    links,
    groupLinkStart,
    groupSize,
  };
  measureGroups(wires, groups);
  return groups;
}

/**
 * Tarjan's strongly connected components, in Pearce's lean form and without recursion. A splitter's
 * mark goes from `UNSEEN`, to the time of its visit, to the earliest time that it leads back to, to
 * its group. `stacks` holds the path from its start, and those that await a group from its end.
 * Fills `splitterMark` and `groupMemberEnd`, and returns the number of groups.
 */
function numberGroups(
  sourceEnd: Int32Array,
  startCount: number,
  splitterMark: Int32Array,
  groupMemberEnd: Int32Array,
  stacks: Int32Array,
): number {
  let time = UNSEEN;
  let waiting = stacks.length;
  let count = OUTSIDE + 1;
  let grouped = 0;
  groupMemberEnd[OUTSIDE] = 0;
  for (let start = 0; start < startCount; start++) {
    for (let splitter = splitterAt(sourceEnd[start]), depth = 0; splitterMark[splitter] < 0;) {
      if (splitterMark[splitter] === UNSEEN) splitterMark[splitter] = ++time;
      const one = splitterAt(sourceEnd[2 * splitter]);
      const other = splitterAt(sourceEnd[2 * splitter + 1]);
      const oneMark = splitterMark[one];
      const otherMark = splitterMark[other];
      const lowest = choose(oneMark < otherMark, oneMark, otherMark);
      if (lowest === UNSEEN) {
        stacks[depth++] = splitter;
        splitter = oneMark === UNSEEN ? one : other;
        continue;
      }
      const own = splitterMark[splitter];
      if (lowest < own) {
        splitterMark[splitter] = lowest;
        stacks[--waiting] = splitter;
      } else {
        splitterMark[splitter] = count;
        for (
          grouped++;
          waiting < stacks.length && splitterMark[stacks[waiting]] >= own;
          grouped++
        ) {
          splitterMark[stacks[waiting++]] = count;
        }
        groupMemberEnd[count++] = grouped;
      }
      if (depth > 0) splitter = stacks[--depth];
    }
  }
  return count;
}

/** Fills in sizes and links. */
function measureGroups(wires: Wires, groups: Groups): void {
  const { count, splitterGroup, members, groupMemberStart, links, groupLinkStart, groupSize } =
    groups;
  let linkCount = 0;
  for (let member = 0, end = groupMemberStart[count]; member < end; member++) {
    const source = 2 * members[member];
    const group = splitterGroup[source >> 1];
    groupSize[group] += 1 + ownLength(wires, source) + ownLength(wires, source + 1);
    for (let side = 0; side < 2; side++) {
      const target = groupAhead(wires, groups, source + side);
      // Written anyway, and kept only if it leads to another group, to spare a branch.
      links[linkCount] = target;
      linkCount += Number(target !== OUTSIDE) & Number(target !== group);
    }
    groupLinkStart[group + 1] = linkCount;
  }
}

/** The group at which a source's wire ends. */
export function groupAhead(
  { sourceEnd }: Wires,
  { splitterGroup }: Groups,
  source: number,
): number {
  return splitterGroup[splitterAt(sourceEnd[source])];
}
