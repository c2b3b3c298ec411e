import { scratchInts, scratchZeros } from '../scratch.ts';
import { ownLength, splitterAt, type Wires } from './wires.ts';

/** The group of everything beyond the border. It is empty and leads nowhere. */
export const OUTSIDE = 0;

/**
 * Splitters that all fire each other form a group. A group fires only groups of lower number.
 * Group `g` has the members and the links from `…Starts[g]` up to `…Starts[g + 1]`.
 */
export interface Groups {
  count: number;
  groupOfSplitter: Int32Array;
  members: Int32Array;
  memberStarts: Int32Array;
  /** The other groups at which its wires end. */
  links: Int32Array;
  linkStarts: Int32Array;
  /** Steps over its splitters and wires: at least the tiles it lights, as wires cross. */
  sizes: Int32Array;
}

/** The mark of a splitter that the search has not met. Visit times count up from it. */
const UNSEEN = -(2 ** 28);

const [memberSpace, memberStartSpace, linkSpace, linkStartSpace] = Array.from(
  { length: 4 },
  scratchInts,
);
const [groupSpace, sizeSpace] = [scratchZeros(), scratchZeros()];

/** Groups every splitter that the first `startCount` sources lead to. The rest stay negative. */
export function findGroups(wires: Wires, startCount: number): Groups {
  const [first, end] = [wires.entryCount >> 1, wires.sourceCount >> 1];
  // The border's numbers, below `first`, stay `OUTSIDE`.
  const groupOfSplitter = groupSpace(end).fill(UNSEEN, first, end);
  const members = memberSpace(end - first);
  const memberStarts = memberStartSpace(end - first + 2);
  const count = numberGroups(wires.far, startCount, groupOfSplitter, memberStarts, members);
  // Each group's end counts down to its start. Members in reading order keep later passes over a
  // large grid in the processor's cache.
  const memberCount = (memberStarts[count] = memberStarts[count - 1]);
  for (let splitter = end - 1; splitter >= first; splitter--) {
    const group = groupOfSplitter[splitter];
    if (group !== UNSEEN) members[--memberStarts[group]] = splitter;
  }
  const links = linkSpace(2 * memberCount + 1);
  const linkStarts = linkStartSpace(count + 1);
  const sizes = sizeSpace(count);
  const groups = { count, groupOfSplitter, members, memberStarts, links, linkStarts, sizes };
  measureGroups(wires, groups);
  return groups;
}

/**
 * Tarjan's strongly connected components, in Pearce's lean form and without recursion. A splitter's
 * mark goes from `UNSEEN`, to the time of its visit, to the earliest time that it leads back to, to
 * its group. `stacks` holds the path from its start, and those that await a group from its end.
 * Returns the number of groups.
 */
function numberGroups(
  far: Int32Array,
  startCount: number,
  marks: Int32Array,
  memberEnds: Int32Array,
  stacks: Int32Array,
): number {
  let time = UNSEEN;
  let waiting = stacks.length;
  let count = OUTSIDE + 1;
  let grouped = 0;
  memberEnds[OUTSIDE] = 0;
  for (let start = 0; start < startCount; start++) {
    for (let splitter = splitterAt(far[start]), depth = 0; marks[splitter] < 0;) {
      if (marks[splitter] === UNSEEN) marks[splitter] = ++time;
      const one = splitterAt(far[2 * splitter]);
      const other = splitterAt(far[2 * splitter + 1]);
      const lowest = Math.min(marks[one], marks[other]);
      if (lowest === UNSEEN) {
        stacks[depth++] = splitter;
        splitter = marks[one] === UNSEEN ? one : other;
        continue;
      }
      const own = marks[splitter];
      if (lowest < own) {
        marks[splitter] = lowest;
        stacks[--waiting] = splitter;
      } else {
        marks[splitter] = count;
        for (grouped++; waiting < stacks.length && marks[stacks[waiting]] >= own; grouped++) {
          marks[stacks[waiting++]] = count;
        }
        memberEnds[count++] = grouped;
      }
      if (depth > 0) splitter = stacks[--depth];
    }
  }
  return count;
}

/** Fills in sizes and links. */
function measureGroups(wires: Wires, groups: Groups): void {
  const { count, groupOfSplitter, members, memberStarts, links, linkStarts, sizes } = groups;
  let linkCount = 0;
  linkStarts[OUTSIDE + 1] = 0;
  for (let place = 0, end = memberStarts[count]; place < end; place++) {
    const source = 2 * members[place];
    const group = groupOfSplitter[source >> 1];
    sizes[group] += 1 + ownLength(wires, source) + ownLength(wires, source + 1);
    for (let side = 0; side < 2; side++) {
      const target = groupAhead(wires, groups, source + side);
      // Keeps the link if OUTSIDE < target < group. A branch here could not be predicted.
      links[linkCount] = target;
      linkCount += ((OUTSIDE - target) & (target - group)) >>> 31;
    }
    linkStarts[group + 1] = linkCount;
  }
}

/** The group at which a source's wire ends. */
export function groupAhead({ far }: Wires, { groupOfSplitter }: Groups, source: number): number {
  return groupOfSplitter[splitterAt(far[source])];
}
