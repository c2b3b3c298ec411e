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
  tileSteps: Int32Array;
  /** The directions of the light coming into each tile, one bit each. */
  tileHeadings: Uint8Array;
  /** The step at which each beam is first reached, or `UNREACHED`. */
  beamSteps: Int32Array;
  /** Energized tiles after each step. */
  stepEnergized: Uint32Array;
  /** Where the light leaves the grid. */
  exits: Marks;
  /** Where the light stops because it has entered the next tile that way before. */
  repeats: Marks;
}

/** Follows the light breadth first, so every step is that of a shortest path. */
export function traceBeam({ width, height, tiles }: Grid, entry: Entry): Trace {
  const tileSteps = new Int32Array(tiles.length).fill(UNREACHED);
  const tileHeadings = new Uint8Array(tiles.length);
  const beamSteps = new Int32Array(tiles.length * 4).fill(UNREACHED);
  const [stepEnergized, exits, repeats] = [new List(), new MarkList(), new MarkList()];
  let [front, nextFront] = [new List(), new List()];
  let energized = 0;

  function reach(tile: number, direction: number, step: number): void {
    if (tileHeadings[tile] === 0) {
      tileSteps[tile] = step;
      energized++;
    }
    tileHeadings[tile] |= 1 << direction;
    beamSteps[tile * 4 + direction] = step;
    nextFront.push(tile * 4 + direction);
  }

  function advance(beam: number, step: number): void {
    const tile = beam >> 2;
    const row = (tile / width) | 0;
    for (let ways = EXITS[tiles[tile] * 4 + (beam & 3)]; ways !== 0; ways &= ways - 1) {
      const direction = 31 - Math.clz32(ways & -ways);
      const nextRow = row + ROW_STEP[direction];
      const nextColumn = tile - row * width + COLUMN_STEP[direction];
      const next = nextRow * width + nextColumn;
      if (nextRow < 0 || nextRow >= height || nextColumn < 0 || nextColumn >= width) {
        exits.push(tile * 4 + direction, step);
      } else if (tileHeadings[next] & (1 << direction)) repeats.push(tile * 4 + direction, step);
      else reach(next, direction, step + 1);
    }
  }

  reach(entry.row * width + entry.column, HEADINGS.indexOf(entry.heading), 0);
  for (let step = 0; nextFront.length > 0; step++) {
    stepEnergized.push(energized);
    [front, nextFront] = [nextFront, front];
    nextFront.length = 0;
    for (let index = 0; index < front.length; index++) advance(front.items[index], step);
  }
  return {
    entry,
    stepCount: stepEnergized.length,
    energized,
    tileSteps,
    tileHeadings,
    beamSteps,
    stepEnergized: stepEnergized.toArray(),
    exits: exits.toMarks(),
    repeats: repeats.toMarks(),
  };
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
