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

const UNSEEN = -(2 ** 30);

const [groupSpace, memberSpace, memberStartSpace, linkSpace, linkStartSpace, sizeSpace, pathSpace] =
  Array.from({ length: 7 }, scratchInts);

/** Tarjan's strongly connected components, without recursion, which large grids would overflow. */
export function findGroups(wires: Wires): Groups {
  const { far } = wires;
  const [first, end] = [wires.entryCount >> 1, wires.sourceCount >> 1];
  const groups = emptyGroups(first, end);
  // Splitters that await their group are stacked downwards from the far end of `members`. Until
  // then, a splitter's mark is `~place` of the oldest waiting splitter that it is known to reach.
  const { groupOfSplitter: marks, members: waiting } = groups;
  const path = pathSpace(end - first);
  let top = end - first;
  for (let root = first; root < end; root++) {
    if (marks[root] !== UNSEEN) continue;
    let splitter = root;
    let depth = 0;
    waiting[--top] = root;
    marks[root] = ~top;
    for (;;) {
      const one = splitterAt(far[2 * splitter]);
      const other = splitterAt(far[2 * splitter + 1]);
      const lowest = Math.min(marks[one], marks[other]);
      if (lowest === UNSEEN) {
        path[depth++] = splitter;
        splitter = marks[one] === UNSEEN ? one : other;
        waiting[--top] = splitter;
        marks[splitter] = ~top;
        continue;
      }
      if (lowest < marks[splitter]) marks[splitter] = lowest;
      else {
        const place = ~marks[splitter];
        closeGroup(wires, groups, top, place);
        top = place + 1;
      }
      if (depth === 0) break;
      splitter = path[--depth];
    }
  }
  return groups;
}

function emptyGroups(first: number, end: number): Groups {
  const splitterCount = end - first;
  return {
    count: 1,
    groupOfSplitter: groupSpace(end).fill(OUTSIDE, 0, first).fill(UNSEEN, first, end),
    members: memberSpace(splitterCount),
    memberStarts: memberStartSpace(splitterCount + 2),
    links: linkSpace(2 * splitterCount + 1),
    linkStarts: linkStartSpace(splitterCount + 2),
    sizes: sizeSpace(splitterCount + 1),
  };
}

/** Makes a group of the splitters that wait at the places from `from` to `to`. */
function closeGroup(wires: Wires, groups: Groups, from: number, to: number): void {
  const { groupOfSplitter, members, memberStarts, links, linkStarts } = groups;
  const group = groups.count++;
  let memberCount = memberStarts[group];
  let linkCount = linkStarts[group];
  let size = 0;
  for (let place = from; place <= to; place++) {
    const splitter = members[place];
    members[memberCount++] = splitter;
    groupOfSplitter[splitter] = group;
    size++;
    for (let source = 2 * splitter; source <= 2 * splitter + 1; source++) {
      size += ownLength(wires, source);
      // Members still to come have negative marks, so they are no link either.
      const target = groupOfSplitter[splitterAt(wires.far[source])];
      links[linkCount] = target;
      linkCount += ((OUTSIDE - target) & (target - group)) >>> 31;
    }
  }
  memberStarts[group + 1] = memberCount;
  linkStarts[group + 1] = linkCount;
  groups.sizes[group] = size;
}

/** The group at which a source's wire ends. */
export function groupAhead({ far }: Wires, { groupOfSplitter }: Groups, source: number): number {
  return groupOfSplitter[splitterAt(far[source])];
}
