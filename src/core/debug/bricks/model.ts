// Day 22 as most people write it: sort, drop each brick, note what it lands on, then take each out.
import { range, sort } from 'd3-array';
import { DominatorTree, ROOT } from '../../bricks/DominatorTree.ts';
import { Scratch } from '../../Scratch.ts';
import { high, low, reach, X, Y, Z, type BrickEnds } from './brick.ts';

export interface Landed {
  /** Position in the input. */
  index: number;
  /** Position in the drop order. */
  turn: number;
  brick: BrickEnds;
  bottom: number;
  top: number;
  supporters: Landed[];
  /** The bricks resting on this one, each once, in drop order. */
  carried: Landed[];
}

/** The landed bricks, in drop order. */
export type Pile = Landed[];

export interface DropRules {
  sortKey: (brick: BrickEnds) => number | string;
  /** The columns that a brick covers, each named by a number. */
  columns: (brick: BrickEnds) => number[];
  /** Cubes above the lowest. */
  rise: (brick: BrickEnds) => number;
  /** Where a brick stops with nothing under it. */
  floor: (brick: BrickEnds) => number;
  /** Whether a falling brick notices a landed one in a column that they share. */
  notices: (brick: BrickEnds, landed: BrickEnds) => boolean;
  /** Which of the bricks that it meets, once for each column, stop a falling brick. */
  stoppers: (met: Landed[]) => Landed[];
  supporters: (stoppers: Landed[], self: Landed) => Landed[];
}

export function groundColumnsOf(
  brick: BrickEnds,
  name = (x: number, y: number) => x * 8191 + y,
): number[] {
  const columns = [];
  for (let x = low(brick, X); x <= high(brick, X); x++) {
    for (let y = low(brick, Y); y <= high(brick, Y); y++) columns.push(name(x, y));
  }
  return columns;
}

const RIGHT_RULES: DropRules = {
  sortKey: (brick) => low(brick, Z),
  columns: groundColumnsOf,
  rise: (brick) => reach(brick, Z),
  floor: () => 1,
  notices: () => true,
  stoppers: (met) => {
    const highest = met.reduce((z, { top }) => Math.max(z, top), -Infinity);
    return met.filter(({ top }) => top === highest);
  },
  supporters: (stoppers) => [...new Set(stoppers)],
};

export function drop(bricks: BrickEnds[], changes: Partial<DropRules> = {}): Pile {
  const rules = { ...RIGHT_RULES, ...changes };
  const columnBricks = new Map<number, Landed[]>();
  const keys = bricks.map(rules.sortKey);
  const order = sort(range(bricks.length), (index) => keys[index]);
  return order.map((index, turn) => {
    const brick = bricks[index];
    const columns = rules.columns(brick).map((name) => {
      if (!columnBricks.has(name)) columnBricks.set(name, []);
      return columnBricks.get(name)!;
    });
    const met = columns.map((column) =>
      column.findLast((other) => rules.notices(brick, other.brick)),
    );
    const stoppers = rules.stoppers(met.filter((other) => other !== undefined));
    const bottom = stoppers.length > 0 ? stoppers[0].top + 1 : rules.floor(brick);
    const top = bottom + rules.rise(brick);
    const landed: Landed = { index, turn, brick, bottom, top, supporters: [], carried: [] };
    landed.supporters = rules.supporters(stoppers, landed);
    for (const supporter of new Set(landed.supporters)) supporter.carried.push(landed);
    // A column stays sorted by height, even where a mistake lets a brick sink through another.
    for (const column of columns) {
      column.splice(column.findLastIndex((other) => other.top <= top) + 1, 0, landed);
    }
    return landed;
  });
}

export function isSafe({ carried }: Landed): boolean {
  return carried.every(({ supporters }) => supporters.length > 1);
}

/** Gives how many others fall with a removed brick. */
export type Count = (removed: Landed) => number;

/** A program counts each supporter down once, so one listed twice, or the brick itself, stays. */
function canLoseAllSupporters(brick: Landed): boolean {
  const { supporters } = brick;
  return supporters.every((below, at) => below !== brick && supporters.indexOf(below) === at);
}

/** The chain reactions, by the solver's dominator tree. A brick's node is its turn, from 1. */
export function chainReaction(pile: Pile, canFall = canLoseAllSupporters): Count {
  const tree = new DominatorTree(pile.length, new Scratch());
  for (const brick of pile) {
    const nodes = canFall(brick) ? brick.supporters.map(({ turn }) => turn + 1) : [];
    const parent = nodes.reduce((one, other) => tree.commonAncestor(one, other), nodes[0] ?? ROOT);
    tree.add(brick.turn + 1, parent);
  }
  const counts = new Int32Array(pile.length + 1);
  for (let node = pile.length; node > 0; node--) counts[tree.nodeParent[node]] += counts[node] + 1;
  return ({ turn }) => counts[turn + 1];
}
