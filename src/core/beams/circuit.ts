import { Scratch } from '../Scratch.ts';
import { entryAt } from './entries.ts';
import { EMPTY, type Grid } from './grid.ts';
import { findGroups, OUTSIDE } from './groups.ts';
import { exitOf, HEADINGS, pointDirection, strideOf } from './rules.ts';
import { findWires, isFlatSide, splitterAt, splitterTile, type Wires } from './wires.ts';

/** A wire's way, up to but not including the next splitter. */
export interface Wire {
  /** The direction in which the light sets off. */
  direction: number;
  /** In order. An entry's start with the edge tile; a splitter's do not include the splitter. */
  tiles: number[];
  /** The splitter that it fires, as an index into `splitters`, or `null` at the border. */
  toSplitter: number | null;
  /** Whether it meets that splitter's flat side rather than a point. */
  strikesFlat: boolean;
}

export interface Splitter {
  tile: number;
  /** Splitters that all fire each other share a group, from 0. A group fires only lower ones. */
  group: number;
  /** North or west first. */
  wires: [Wire, Wire];
}

/** The solver's wires and groups written out in full, for showing how it works on a small grid. */
export interface Circuit {
  /** By entry index. */
  entryWires: Wire[];
  /** In reading order. */
  splitters: Splitter[];
  groupCount: number;
}

export function circuitOf(grid: Grid): Circuit {
  const scratch = new Scratch();
  const pieceTiles = Int32Array.from(grid.tiles.keys()).filter(
    (tile) => grid.tiles[tile] !== EMPTY,
  );
  const wires = findWires(grid, pieceTiles, scratch);
  const groups = findGroups(wires, wires.sourceCount, scratch);
  const [first, end] = [wires.entryCount >> 1, wires.sourceCount >> 1];

  const entryWires = Array.from({ length: wires.entryCount }, (_, entry) => {
    const { row, column, heading } = entryAt(grid, entry);
    return follow(grid, wires, entry, row * grid.width + column, HEADINGS.indexOf(heading));
  });
  let groupCount = groups.count - (OUTSIDE + 1);
  const splitters = Array.from({ length: end - first }, (_, index): Splitter => {
    const splitter = first + index;
    const tile = splitterTile(wires, splitter);
    const wireAt = (point: number): Wire => {
      const direction = pointDirection(grid.tiles[tile], point);
      const next = tile + strideOf(direction, grid.width);
      return follow(grid, wires, 2 * splitter + point, next, direction);
    };
    // A splitter at which no wire ends is in none of the solver's groups.
    const found = groups.splitterGroup[splitter] - (OUTSIDE + 1);
    return { tile, group: found < 0 ? groupCount++ : found, wires: [wireAt(0), wireAt(1)] };
  });
  return { entryWires, splitters, groupCount };
}

function follow(grid: Grid, wires: Wires, source: number, tile: number, direction: number): Wire {
  const tiles: number[] = [];
  for (let onward = direction; tiles.length < wires.sourceLength[source];) {
    tiles.push(tile);
    onward = exitOf(grid.tiles[tile], onward);
    tile += strideOf(onward, grid.width);
  }
  const end = wires.sourceEnd[source];
  const index = splitterAt(end) - (wires.entryCount >> 1);
  return { direction, tiles, toSplitter: index < 0 ? null : index, strikesFlat: isFlatSide(end) };
}
