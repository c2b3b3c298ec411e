import { range } from 'd3-array';
import { entryAt, entryCount, entryIndex, PART_1_ENTRY, type Entry } from '../../beams/entries.ts';
import { formatGrid, type Grid, type GridSize } from '../../beams/grid.ts';
import { analyseGrid } from '../../beams/solve.ts';
import { LIMITS } from '../../input/limits.ts';
import type { Described, Part, ReportShare } from '../mistake.ts';
import {
  bestByHalves,
  bestUnderCeilings,
  bestWithLeak,
  ceilingsOverLoop,
  type ScoredEntry,
} from './bestEntry.ts';
import { Light, type BeamHabits } from './Light.ts';

/** A whole day 16 program. Whatever is left out is done right. */
export interface BeamWay extends Described {
  misread?: (grid: Grid) => Grid;
  habits?: BeamHabits;
  /** Which of all the entries part 2 tries, and in what order. */
  entries?: (entries: Entry[], size: GridSize) => Entry[];
  /** What part 2 fails to clear between entries. */
  keeps?: 'seen' | 'seen and lit';
  /** Squares outside the grid that are added to each count. */
  outside?: number;
}

/** One part of one grid, to be answered in any way. */
export class BeamProgram {
  readonly grid: Grid;
  private readonly part: Part;
  private readonly gridScores = new WeakMap<Grid, Uint32Array>();

  constructor(grid: Grid, part: Part) {
    this.grid = grid;
    this.part = part;
  }

  /** What the program prints, and for which entry. `target` is as in `Model.answer`. */
  run(way: BeamWay, target?: number, report?: ReportShare): ScoredEntry {
    const { outside = 0 } = way;
    const grid = way.misread?.(this.grid) ?? this.grid;
    const { score, entry } =
      this.part === 1 || grid.tiles.length === 0
        ? { score: new Light(grid, way.habits).shine([PART_1_ENTRY]), entry: PART_1_ENTRY }
        : this.best(grid, way, target && target - outside, report);
    return { score: score + outside, entry };
  }

  private best(grid: Grid, way: BeamWay, target?: number, report?: ReportShare): ScoredEntry {
    const { habits, keeps } = way;
    const all = range(entryCount(grid)).map((index) => entryAt(grid, index));
    const entries = way.entries?.(all, grid) ?? all;
    const search = { entries, target, report };
    if (keeps) return bestWithLeak(entries, new Light(grid), keeps === 'seen and lit');
    const solverFits = grid.tiles.length <= LIMITS.tiles;
    if (!habits && solverFits) return bestUnderCeilings(search, this.rightScores(grid, entries));

    const light = new Light(grid, habits);
    const onlyLosesLight = habits?.stepLimit ?? habits?.forgetsHeadings ?? habits?.onlyNewBeam;
    if (!onlyLosesLight) return bestUnderCeilings(search, ceilingsOverLoop(entries, light), light);
    const best = habits?.stepLimit ? bestByHalves : bestUnderCeilings;
    return best(search, this.rightScores(grid, entries), light);
  }

  private rightScores(grid: Grid, entries: Entry[]): number[] {
    const scores = this.gridScores.get(grid) ?? analyseGrid(formatGrid(grid)).entryScores;
    this.gridScores.set(grid, scores);
    return entries.map((entry) => scores[entryIndex(grid, entry)]);
  }
}
