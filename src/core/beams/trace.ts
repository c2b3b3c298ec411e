import type { Entry } from './entries.ts';
import type { Grid } from './grid.ts';
import { COLUMN_STEP, EXITS, HEADINGS, ROW_STEP } from './rules.ts';

/** The step of a tile, or of a beam, that the light never reaches. */
export const UNREACHED = -1;

/** Places where the light ends, in order of step. */
export interface Marks {
  /** The last tile, and the direction in which the light leaves it: `tile * 4 + direction`. */
  beams: Uint32Array;
  /** The step at which the light is in that last tile. */
  steps: Uint32Array;
}

/**
 * The light from one entry, moving one tile a step. The entry tile is step 0.
 * A *beam* is a tile and the direction of the light coming into it: `tile * 4 + direction`.
 */
export interface Trace {
  entry: Entry;
  /** Steps run from 0 to `stepCount - 1`. */
  stepCount: number;
  /** Energized tiles at the end. */
  energized: number;
  /** The step at which each tile is first lit, or `UNREACHED`. */
  tileSteps: Int16Array | Int32Array;
  /** The directions of the light coming into each tile, one bit each. */
  tileHeadings: Uint8Array;
  /** The step at which each beam is first reached, or `UNREACHED`. */
  beamSteps: Int16Array | Int32Array;
  /** Energized tiles after each step. */
  stepEnergized: Uint32Array;
  /** Where the light leaves the grid. */
  exits: Marks;
  /** Where the light stops because it has entered the next tile that way before. */
  repeats: Marks;
}

/** Follows the light breadth first, so every step is that of a shortest path. */
export function traceBeam(grid: Grid, entry: Entry): Trace {
  const { tileHeadings, beams, stepEnds, exits, repeats } = spread(grid, entry);
  // A separate pass, because scattered writes are far cheaper with no search waiting on them.
  const StepArray = stepEnds.length < 2 ** 15 ? Int16Array : Int32Array;
  const tileSteps = new StepArray(tileHeadings.length).fill(UNREACHED);
  const beamSteps = new StepArray(tileHeadings.length * 4).fill(UNREACHED);
  const stepEnergized = new Uint32Array(stepEnds.length);
  let energized = 0;
  for (let step = 0, index = 0; step < stepEnds.length; step++) {
    for (const end = stepEnds[step]; index < end; index++) {
      const beam = beams[index] >> 1;
      beamSteps[beam] = step;
      if (beams[index] & FIRST_IN_TILE) {
        tileSteps[beam >> 2] = step;
        energized++;
      }
    }
    stepEnergized[step] = energized;
  }
  const stepCount = stepEnds.length;
  return {
    entry,
    stepCount,
    energized,
    tileSteps,
    tileHeadings,
    beamSteps,
    stepEnergized,
    exits,
    repeats,
  };
}

const FIRST_IN_TILE = 1;

interface Spread extends Pick<Trace, 'tileHeadings' | 'exits' | 'repeats'> {
  /** Each beam reached, in order: `beam * 2`, plus `FIRST_IN_TILE` if its tile was dark. */
  beams: Uint32Array;
  /** Where each step's beams end in that list. */
  stepEnds: Uint32Array;
}

function spread(grid: Grid, entry: Entry): Spread {
  const cells = packCells(grid);
  const strides = Int32Array.from(HEADINGS, (_, to) => ROW_STEP[to] * grid.width + COLUMN_STEP[to]);
  // Room for every beam there could be; the part never written takes no memory.
  const beams = new Uint32Array(cells.length * 4);
  const [stepEnds, exits, repeats] = [new List(), new MarkList(), new MarkList()];
  const [start, heading] = [entry.row * grid.width + entry.column, HEADINGS.indexOf(entry.heading)];
  beams[0] = enter(cells, start, heading);
  for (let step = 0, index = 0, count = 1; index < count; step++) {
    stepEnds.push(count);
    for (const end = count; index < end; index++) {
      const beam = beams[index] >> 1;
      const tile = beam >> 2;
      const cell = cells[tile];
      if (cell <= HEADING_BITS) {
        // Nine tiles in ten are empty and inside, where light can only go straight on.
        beams[count++] = enter(cells, tile + strides[beam & 3], beam & 3);
        continue;
      }
      for (let ways = EXITS[((cell >> 4) & 7) * 4 + (beam & 3)]; ways !== 0; ways &= ways - 1) {
        const direction = 31 - Math.clz32(ways & -ways);
        const next = tile + strides[direction];
        if (cell & ON_EDGE && leavesGrid(grid, tile, direction)) {
          exits.push(tile * 4 + direction, step);
        } else if (cells[next] & (1 << direction)) {
          repeats.push(tile * 4 + direction, step);
        } else {
          beams[count++] = enter(cells, next, direction);
        }
      }
    }
  }
  for (let tile = 0; tile < cells.length; tile++) cells[tile] &= HEADING_BITS;
  return {
    tileHeadings: cells,
    beams,
    stepEnds: stepEnds.toArray(),
    exits: exits.toMarks(),
    repeats: repeats.toMarks(),
  };
}

const HEADING_BITS = 0b1111;
const ON_EDGE = 0b1000_0000;

/** Notes that light enters a tile, and gives that beam's item for the list. */
function enter(cells: Uint8Array, tile: number, direction: number): number {
  const cell = cells[tile];
  cells[tile] = cell | (1 << direction);
  // `FIRST_IN_TILE` without a branch, which the processor could not predict.
  return (tile << 3) | (direction << 1) | (((cell & HEADING_BITS) - 1) >>> 31);
}

/** All that the search asks of a tile in one byte: `ON_EDGE`, its kind times 16, its headings. */
function packCells({ width, tiles }: Grid): Uint8Array {
  const cells = new Uint8Array(tiles.length);
  for (let tile = 0; tile < tiles.length; tile++) cells[tile] = tiles[tile] << 4;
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
export function shortestPath({ width, tiles }: Grid, trace: Trace, tile: number): Uint32Array {
  const path = new Uint32Array(trace.tileSteps[tile] + 1);
  let onward = 0b1111;
  for (let step = path.length - 1; step >= 0; step--) {
    let direction = 0;
    while (
      trace.beamSteps[tile * 4 + direction] !== step ||
      (EXITS[tiles[tile] * 4 + direction] & onward) === 0
    ) {
      direction++;
    }
    path[step] = tile * 4 + direction;
    onward = 1 << direction;
    tile -= ROW_STEP[direction] * width + COLUMN_STEP[direction];
  }
  return path;
}

/** A growing list of whole numbers, at half the memory of an array. */
class List {
  items = new Uint32Array(16);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) {
      const items = new Uint32Array(this.length * 2);
      items.set(this.items);
      this.items = items;
    }
    this.items[this.length++] = item;
  }

  toArray(): Uint32Array {
    return this.items.slice(0, this.length);
  }
}

class MarkList {
  private readonly beams = new List();
  private readonly steps = new List();

  push(beam: number, step: number): void {
    this.beams.push(beam);
    this.steps.push(step);
  }

  toMarks(): Marks {
    return { beams: this.beams.toArray(), steps: this.steps.toArray() };
  }
}
