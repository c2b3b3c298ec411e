import { IntList } from '../IntList.ts';
import type { Entry } from './entries.ts';
import { EMPTY, type Grid } from './grid.ts';
import {
  beamOf,
  COLUMN_STEP,
  directionOfBeam,
  exitsOf,
  HEADINGS,
  ROW_STEP,
  strideOf,
  tileOfBeam,
} from './rules.ts';

/** The step of a tile, or of a beam, that the light never reaches. */
export const UNREACHED = -1;

type Steps = Int16Array | Int32Array;

/** Places where the light ends, in order of step. */
export interface Marks {
  /** The last tile, and the direction in which the light leaves it: see `beamOf`. */
  beams: Int32Array;
  /** The step at which the light is in that last tile. */
  steps: Int32Array;
}

/**
 * The light from one entry, moving one tile a step. The entry tile is step 0.
 * A *beam* is a tile and the direction of the light coming into it: see `beamOf`.
 */
export interface Trace {
  entry: Entry;
  /** Steps run from 0 to `stepCount - 1`. */
  stepCount: number;
  /** Energized tiles at the end. */
  energized: number;
  /** The step at which each tile is first lit, or `UNREACHED`. */
  tileSteps: Steps;
  /** The directions of the light coming into each tile, one bit each. */
  tileHeadings: Uint8Array;
  /** The step at which each beam is first reached, or `UNREACHED`. */
  beamSteps: Steps;
  /** Energized tiles after each step. */
  stepEnergized: Int32Array;
  /** Where the light leaves the grid. */
  exits: Marks;
  /** Where the light stops because it has entered the next tile that way before. */
  repeats: Marks;
}

/** Follows the light breadth first, so every step is that of a shortest path. */
export function traceBeam(grid: Grid, entry: Entry): Trace {
  const search = new Search(grid, entry);
  const { cells } = search;
  let tileSteps: Steps = new Int16Array(cells.length).fill(UNREACHED);
  let beamSteps: Steps = new Int16Array(cells.length * 4).fill(UNREACHED);
  const stepEnergized = new IntList();
  let energized = 0;
  for (let step = 0; search.size > 0; search.advance(step++)) {
    // Few traces are this long, and on a large grid the memory is most of the cost.
    if (step === 2 ** 15)
      [tileSteps, beamSteps] = [new Int32Array(tileSteps), new Int32Array(beamSteps)];
    // A loop of its own, because scattered writes are far cheaper with no search waiting on them.
    for (let at = 0, { front, size } = search; at < size; at++) {
      beamSteps[front[at] >> 1] = step;
      if (front[at] & FIRST_IN_TILE) {
        tileSteps[front[at] >> 3] = step;
        energized++;
      }
    }
    stepEnergized.push(energized);
  }
  for (let tile = 0; tile < cells.length; tile++) cells[tile] >>= HEADING_SHIFT;
  return {
    entry,
    stepCount: stepEnergized.length,
    energized,
    tileSteps,
    tileHeadings: cells,
    beamSteps,
    stepEnergized: stepEnergized.toArray(),
    exits: search.exits.toMarks(),
    repeats: search.repeats.toMarks(),
  };
}

const FIRST_IN_TILE = 1;

class Search {
  readonly cells: Uint8Array;
  readonly exits = new MarkList();
  readonly repeats = new MarkList();
  /** The `size` beams of this step: `beam * 2`, plus `FIRST_IN_TILE` if its tile was dark. */
  front = new Int32Array(1);
  size = 1;
  private spare = new Int32Array(0);
  private readonly grid: Grid;
  private readonly strides: Int32Array;

  constructor(grid: Grid, { row, column, heading }: Entry) {
    this.grid = grid;
    this.cells = packCells(grid);
    this.strides = Int32Array.from(HEADINGS, (_, direction) => strideOf(direction, grid.width));
    this.front[0] = enter(this.cells, row * grid.width + column, HEADINGS.indexOf(heading));
  }

  /** Moves the front on from `step`. */
  advance(step: number): void {
    const { cells, strides, front, size } = this;
    const next = this.spare.length < 2 * size ? new Int32Array(4 * size) : this.spare;
    let count = 0;
    for (let at = 0; at < size; at++) {
      const beam = front[at] >> 1;
      const tile = tileOfBeam(beam);
      const cell = cells[tile];
      if ((cell & (KIND_BITS | ON_EDGE)) === EMPTY) {
        // Nine tiles in ten are empty and inside, where light can only go straight on.
        next[count++] = enter(cells, tile + strides[directionOfBeam(beam)], directionOfBeam(beam));
        continue;
      }
      for (
        let ways = exitsOf(cell & KIND_BITS, directionOfBeam(beam));
        ways !== 0;
        ways &= ways - 1
      ) {
        const direction = 31 - Math.clz32(ways & -ways);
        if (cell & ON_EDGE && leavesGrid(this.grid, tile, direction)) {
          this.exits.push(beamOf(tile, direction), step);
        } else if (cells[tile + strides[direction]] & (1 << (HEADING_SHIFT + direction))) {
          this.repeats.push(beamOf(tile, direction), step);
        } else {
          next[count++] = enter(cells, tile + strides[direction], direction);
        }
      }
    }
    this.spare = front;
    this.front = next;
    this.size = count;
  }
}

const KIND_BITS = 0b111;
const ON_EDGE = 0b1000;
const HEADING_SHIFT = 4;

/** Notes that light enters a tile, and gives that beam's item for the front. */
function enter(cells: Uint8Array, tile: number, direction: number): number {
  const cell = cells[tile];
  cells[tile] = cell | (1 << (HEADING_SHIFT + direction));
  // `FIRST_IN_TILE` without a branch, which the processor could not predict.
  return (tile << 3) | (direction << 1) | Number(cell >> HEADING_SHIFT === 0);
}

/** All that the search asks of a tile in one byte: its kind, `ON_EDGE` and its headings. */
function packCells({ width, tiles }: Grid): Uint8Array {
  const cells = tiles.slice();
  for (let column = 0; column < width; column++) {
    cells[column] |= ON_EDGE;
    cells[cells.length - 1 - column] |= ON_EDGE;
  }
  for (let first = 0; first < cells.length; first += width) {
    cells[first] |= ON_EDGE;
    cells[first + width - 1] |= ON_EDGE;
  }
  return cells;
}

function leavesGrid({ width, height }: Grid, tile: number, direction: number): boolean {
  const row = Math.floor(tile / width) + ROW_STEP[direction];
  const column = (tile % width) + COLUMN_STEP[direction];
  return row < 0 || row >= height || column < 0 || column >= width;
}

/** The beams on a shortest path from the entry to a tile, by step. Empty if the tile is dark. */
export function shortestPath(grid: Grid, trace: Trace, tile: number): Uint32Array {
  const last = trace.tileSteps[tile];
  const path = new Uint32Array(last + 1);
  if (last === UNREACHED) return path;
  path[last] = trace.beamSteps.indexOf(last, beamOf(tile, 0));
  for (let step = last; step > 0; step--) path[step - 1] = beamBefore(grid, trace, path[step]);
  return path;
}

/** The beam one step earlier on a shortest path. `beam` must have been reached after step 0. */
export function beamBefore({ width, tiles }: Grid, { beamSteps }: Trace, beam: number): number {
  const onward = directionOfBeam(beam);
  const tile = tileOfBeam(beam) - strideOf(onward, width);
  const leadsOn = (direction: number): boolean =>
    beamSteps[beamOf(tile, direction)] === beamSteps[beam] - 1 &&
    (exitsOf(tiles[tile], direction) & (1 << onward)) !== 0;
  let direction = 0;
  while (!leadsOn(direction)) direction++;
  return beamOf(tile, direction);
}

class MarkList {
  private readonly beams = new IntList();
  private readonly steps = new IntList();

  push(beam: number, step: number): void {
    this.beams.push(beam);
    this.steps.push(step);
  }

  toMarks(): Marks {
    return { beams: this.beams.toArray(), steps: this.steps.toArray() };
  }
}
