// Day 16 as most people write it: a queue of beams and a memory of where light has been.
import { range } from 'd3-array';
import type { Entry } from '../../beams/entries.ts';
import type { Grid } from '../../beams/grid.ts';
import { COLUMN_STEP, EXITS, HEADINGS, ROW_STEP } from '../../beams/rules.ts';
import { IntList } from '../../IntList.ts';

/** How a program follows the light. Whatever is left out is done right. */
export interface BeamHabits {
  /** Stand-ins for `EXITS`: on every tile, and on the first. */
  exits?: Uint8Array;
  firstExits?: Uint8Array;
  /** Stops at any tile seen before, whatever the heading was. */
  forgetsHeadings?: boolean;
  /** Counts a tile again for each new heading. */
  countsHeadings?: boolean;
  stepLimit?: number;
  depthFirst?: boolean;
  /** The order in which a splitter's two beams are queued. The second is the new one. */
  directions?: readonly number[];
  /** Of the new beams that splitters make in one step, only this one goes on. */
  onlyNewBeam?: 'first' | 'last';
}

/** Light comes into a tile and leaves by `exits`, one bit for each direction. */
export interface Move {
  row: number;
  column: number;
  direction: number;
  exits: number;
  counted: boolean;
}

interface ShineOptions {
  /** The light may stop once it has counted more tiles than this. */
  enough?: number;
  watch?: (move: Move) => void;
}

// A cell is one byte: the tile's kind, whether it is lit, and the directions that have come in.
const KIND_BITS = 0b111;
const OUTSIDE = 0b111;
const LIT = 0b1000;
const FIRST_SEEN_BIT = 0b1_0000;
const SEEN_BITS = 0b1111_0000;

const NONE = -1;

/**
 * A grid that remembers the light sent into it. A *beam* is `cell * 4 + direction`, where the cells
 * are the tiles and a border round them. Clearing costs as much as the light did, not the grid.
 */
export class Light {
  /** Beams followed and then cleared: a measure of the time spent. */
  work = 0;
  /** Each beam followed so far, in order: `beam * 2`, plus 1 if it lit its tile. */
  private readonly trail = new IntList();
  private readonly waiting = new IntList();
  private readonly cells: Uint8Array;
  private readonly stride: number;
  private readonly cellSteps: number[];
  /** For each set of exits: its directions, in the order that they are queued. */
  private readonly exitLists: number[][];
  private readonly habits: BeamHabits;

  constructor({ width, height, tiles }: Grid, habits: BeamHabits = {}) {
    const { directions = range(4) } = habits;
    this.habits = habits;
    this.stride = width + 2;
    this.cellSteps = ROW_STEP.map((rows, direction) => rows * this.stride + COLUMN_STEP[direction]);
    this.exitLists = range(16).map((exits) => directions.filter((next) => exits & (1 << next)));
    this.cells = new Uint8Array(this.stride * (height + 2)).fill(OUTSIDE);
    for (let row = 0; row < height; row++) {
      this.cells.set(tiles.subarray(row * width, (row + 1) * width), (row + 1) * this.stride + 1);
    }
  }

  /** How many beams have been followed. `clear` and `darken` can go back to such a mark. */
  get mark(): number {
    return this.trail.length;
  }

  /** The beam that was followed next after `mark`. */
  beamAfter(mark: number): number {
    return this.trail.values[mark] >> 1;
  }

  /** Sends light in at all of `entries` together, and returns how many more tiles it counts. */
  shine(entries: Entry[], options: ShineOptions = {}): number {
    const beams = entries.map(
      ({ row, column, heading }) =>
        ((row + 1) * this.stride + column + 1) * 4 + HEADINGS.indexOf(heading),
    );
    return this.follow(beams, options, this.habits.firstExits);
  }

  /** Likewise from beams that are already under way. */
  follow(beams: number[], options: ShineOptions = {}, firstExits?: Uint8Array): number {
    const { cells, trail, waiting, cellSteps, exitLists, stride } = this;
    const { exits: laterExits = EXITS, stepLimit = Infinity, depthFirst } = this.habits;
    const { forgetsHeadings, countsHeadings, onlyNewBeam } = this.habits;
    const { enough = Infinity, watch } = options;
    waiting.length = 0;
    for (const beam of beams) waiting.push(beam);

    let count = 0;
    let next = 0;
    for (let step = 0; next < waiting.length && step < stepLimit && count <= enough; step++) {
      const rules = step === 0 ? (firstExits ?? laterExits) : laterExits;
      let newBeam = NONE;
      for (let left = depthFirst ? 1 : waiting.length - next; left > 0; left--) {
        const beam = waiting.values[depthFirst ? --waiting.length : next++];
        const at = beam >> 2;
        const direction = beam & 3;
        const cell = cells[at];
        const seen = FIRST_SEEN_BIT << direction;
        if ((cell & KIND_BITS) === OUTSIDE || cell & (forgetsHeadings ? SEEN_BITS : seen)) continue;
        cells[at] = cell | seen | LIT;
        trail.push(cell & LIT ? beam * 2 : beam * 2 + 1);
        const counted = countsHeadings === true || (cell & LIT) === 0;
        if (counted) count++;

        const exits = rules[(cell & KIND_BITS) * 4 + direction];
        if (watch) {
          const row = Math.floor(at / stride) - 1;
          watch({ row, column: (at % stride) - 1, direction, exits, counted });
        }
        const onward = exitLists[exits];
        waiting.push((at + cellSteps[onward[0]]) * 4 + onward[0]);
        if (onward.length === 1) continue;
        const split = (at + cellSteps[onward[1]]) * 4 + onward[1];
        if (!onlyNewBeam) waiting.push(split);
        else if (onlyNewBeam === 'last' || newBeam === NONE) newBeam = split;
      }
      if (newBeam !== NONE) waiting.push(newBeam);
    }
    return count;
  }

  /** Forgets all light since `mark`. */
  clear(mark = 0): void {
    const { cells, trail } = this;
    for (let at = mark; at < trail.length; at++) {
      const beam = trail.values[at] >> 1;
      cells[beam >> 2] &= ~((FIRST_SEEN_BIT << (beam & 3)) | (trail.values[at] & 1 ? LIT : 0));
    }
    this.work += trail.length - mark;
    trail.length = mark;
  }

  /** Forgets which tiles were lit since `mark`, but not which beams were followed. */
  darken(mark: number): void {
    for (let at = mark; at < this.mark; at++) this.cells[this.beamAfter(at) >> 2] &= ~LIT;
  }

  /** What `entries` count beyond the present light, which is left as it was. */
  score(entries: Entry[], enough?: number): number {
    const { mark } = this;
    const count = this.shine(entries, { enough });
    this.clear(mark);
    return count;
  }
}
