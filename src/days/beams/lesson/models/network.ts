// What the lesson reads off the solver's wires and groups. Splitters go by their index in the circuit.

import { greatestIndex, range } from 'd3-array';
import { circuitOf, type Circuit, type Wire } from '../../../../core/beams/circuit.ts';
import type { Grid } from '../../../../core/beams/grid.ts';
import { memoEach } from '../../../../ui/helpers/memo.ts';
import { positionOf } from './beam.ts';

export interface Network extends Circuit {
  grid: Grid;
  /** The splitters of each group. */
  members: number[][];
  /** The group with the most splitters, if there is any. */
  largest?: number;
  /** The shared core: the splitters that the largest group fires, itself included, and their tiles. */
  coreSplitters: Set<number>;
  coreTiles: Set<number>;
  /** By entry: whether it fires the largest group. */
  reachesCore: boolean[];
  /** The splitter on each tile, or else one whose wire crosses it. */
  splitterOfTile: Map<number, number>;
}

export const networkOf = memoEach((grid: Grid): Network => {
  const circuit = circuitOf(grid);
  const { splitters, entryWires, groupCount } = circuit;
  const members = range(groupCount).map((): number[] => []);
  splitters.forEach(({ group }, splitter) => members[group].push(splitter));
  const largest = groupCount > 0 ? greatestIndex(members, ({ length }) => length) : undefined;
  const coreSplitters = firedBy(circuit, largest === undefined ? null : members[largest][0]);

  const groupReaches: boolean[] = [];
  const reaches = ({ toSplitter }: Wire): boolean =>
    toSplitter !== null && groupReaches[splitters[toSplitter].group] === true;
  // A group fires only lower ones, so those are settled before it.
  members.forEach((own, group) => {
    groupReaches[group] =
      group === largest || own.some((each) => splitters[each].wires.some(reaches));
  });

  const splitterOfTile = new Map<number, number>();
  splitters.forEach(({ tile, wires }, splitter) => {
    for (const each of [tile, ...wires[0].tiles, ...wires[1].tiles])
      splitterOfTile.set(each, splitter);
  });
  return {
    ...circuit,
    grid,
    members,
    largest,
    coreSplitters,
    coreTiles: new Set(tilesOf(circuit, coreSplitters)),
    reachesCore: entryWires.map(reaches),
    splitterOfTile,
  };
});

/** A splitter and all that its arrows lead to, short of those in `known`. */
export function firedBy(
  { splitters }: Circuit,
  first: number | null,
  known: ReadonlySet<number> = new Set(),
): Set<number> {
  const fired = new Set<number>();
  const fire = (splitter: number | null): void => {
    if (splitter !== null && !known.has(splitter)) fired.add(splitter);
  };
  fire(first);
  for (const splitter of fired) for (const wire of splitters[splitter].wires) fire(wire.toSplitter);
  return fired;
}

/** The tiles of some splitters and their wires. Crossings come twice. */
function tilesOf({ splitters }: Circuit, fired: Set<number>): number[] {
  return [...fired].flatMap((splitter) => {
    const { tile, wires } = splitters[splitter];
    return [tile, ...wires[0].tiles, ...wires[1].tiles];
  });
}

export interface Shares {
  /** The splitters that the entry fires outside the core, and the tiles that only they add. */
  splitters: Set<number>;
  wayIn: number;
  /** The core's tiles if the entry reaches it, and otherwise 0. */
  core: number;
}

/** An entry's score as the sum of its way in and the shared core. */
export function sharesOf(network: Network, entry: number): Shares {
  const { tiles, toSplitter } = network.entryWires[entry];
  const reaches = network.reachesCore[entry];
  const splitters = firedBy(network, toSplitter, reaches ? network.coreSplitters : undefined);
  const own = new Set([...tiles, ...tilesOf(network, splitters)]);
  if (!reaches) return { splitters, wayIn: own.size, core: 0 };
  const wayIn = [...own].filter((tile) => !network.coreTiles.has(tile)).length;
  return { splitters, wayIn, core: network.coreTiles.size };
}

/** For each tile, the first place in `entries` whose entry lights it, or their count if none does. */
export function firstLighters(network: Network, entries: number[]): Int32Array {
  const places = new Int32Array(network.grid.tiles.length).fill(entries.length);
  const known = new Set<number>();
  entries.forEach((entry, place) => {
    const { tiles, toSplitter } = network.entryWires[entry];
    const fired = firedBy(network, toSplitter, known);
    for (const splitter of fired) known.add(splitter);
    for (const tile of [...tiles, ...tilesOf(network, fired)])
      places[tile] = Math.min(places[tile], place);
  });
  return places;
}

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A letter, where there are few enough splitters for each to have one. */
export function letterOf({ splitters }: Circuit, splitter: number): string | undefined {
  return splitters.length <= LETTERS.length ? LETTERS[splitter] : undefined;
}

export function splitterName(network: Network, splitter: number): string {
  const { row, column } = positionOf(network.grid, network.splitters[splitter].tile);
  return letterOf(network, splitter) ?? `(${row}, ${column})`;
}
