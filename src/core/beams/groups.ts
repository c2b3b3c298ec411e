import { scratchInts } from '../bricks/scratch.ts';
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

/** Below every other mark, yet so near that any difference of two is a small integer. */
const UNSEEN = -(2 ** 28);

const [groupSpace, memberSpace, memberStartSpace, linkSpace, linkStartSpace, sizeSpace] =
  Array.from({ length: 6 }, scratchInts);

export function findGroups(wires: Wires): Groups {
  const [first, end] = [wires.entryCount >> 1, wires.sourceCount >> 1];
  const groupOfSplitter = groupSpace(end).fill(OUTSIDE, 0, first).fill(UNSEEN, first, end);
  const members = memberSpace(end - first);
  const memberStarts = memberStartSpace(end - first + 2);
  const count = numberGroups(wires, groupOfSplitter, memberStarts, members);
  // Members in reading order keep later passes over a large grid in the processor's cache.
  memberStarts[count] = end - first;
  for (let splitter = end - 1; splitter >= first; splitter--) {
    members[--memberStarts[groupOfSplitter[splitter]]] = splitter;
  }
  const groups = {
    count,
    groupOfSplitter,
    members,
    memberStarts,
    links: linkSpace(2 * (end - first) + 1),
    linkStarts: linkStartSpace(count + 1),
    sizes: sizeSpace(count).fill(0, 0, count),
  };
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
  wires: Wires,
  marks: Int32Array,
  memberEnds: Int32Array,
  stacks: Int32Array,
): number {
  const { far } = wires;
  const [first, end] = [wires.entryCount >> 1, wires.sourceCount >> 1];
  let time = UNSEEN;
  let waiting = stacks.length;
  let count = 1;
  let grouped = 0;
  memberEnds[OUTSIDE] = 0;
  for (let root = first; root < end; root++) {
    for (let splitter = root, depth = 0; marks[splitter] < 0;) {
      if (marks[splitter] === UNSEEN) marks[splitter] = ++time;
      const one = splitterAt(far[2 * splitter]);
      const other = splitterAt(far[2 * splitter + 1]);
      // Whichever has the lower mark, without a branch that could not be predicted.
      const next = other ^ ((one ^ other) & ((marks[one] - marks[other]) >> 31));
      const lowest = marks[next];
      if (lowest === UNSEEN) {
        stacks[depth++] = splitter;
        splitter = next;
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
  for (let place = 0, end = memberStarts[count]; place < end; place++) {
    const source = 2 * members[place];
    const group = groupOfSplitter[source >> 1];
    sizes[group] += 1 + ownLength(wires, source) + ownLength(wires, source + 1);
    for (let side = 0; side < 2; side++) {
      const target = groupAhead(wires, groups, source + side);
      // Keeps the link if OUTSIDE < target < group, again without a branch.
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
