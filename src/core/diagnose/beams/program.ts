import { entryAt, entryCount, entryIndex, PART_1_ENTRY, type Entry } from '../../beams/entries.ts';
import { formatGrid, type Grid, type GridSize } from '../../beams/grid.ts';
import { analyseGrid } from '../../beams/solve.ts';
import { LIMITS } from '../../input/limits.ts';
import type { Described, Part } from '../mistake.ts';
import { freshMemory, shine, type BeamHabits } from './model.ts';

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

export interface Outcome {
  score: number;
  entry: Entry;
}

const NO_LIGHT: Outcome = { score: 0, entry: PART_1_ENTRY };

/** What the program prints, and for which entry. `target` is as in `Model.answer`. */
export function runBeamProgram(input: Grid, part: Part, way: BeamWay, target?: number): Outcome {
  const { score, entry } = winner(way.misread?.(input) ?? input, part, way, target);
  return { score: score + (way.outside ?? 0), entry };
}

function winner(grid: Grid, part: Part, way: BeamWay, target?: number): Outcome {
  if (part === 1) return { score: shine(grid, [PART_1_ENTRY], way.habits), entry: PART_1_ENTRY };
  const all = Array.from({ length: entryCount(grid) }, (_, index) => entryAt(grid, index));
  const entries = way.entries?.(all, grid) ?? all;
  if (way.keeps) return bestWithLeak(grid, entries, way);
  if (way.habits?.forgetsHeadings)
    return best(entries, (entry) => shine(grid, [entry], way.habits));
  // Where the light itself behaves, the solver can score all entries at once.
  const solverFits = !way.habits && grid.tiles.length > 0 && grid.tiles.length <= LIMITS.tiles;
  if (!solverFits) return bestByHalves(grid, entries, way, target);
  const { entryScores } = analyseGrid(formatGrid(grid));
  return best(entries, (entry) => entryScores[entryIndex(grid, entry)]);
}

function best(entries: Entry[], scoreOf: (entry: Entry) => number): Outcome {
  return entries
    .map((entry) => ({ score: scoreOf(entry), entry }))
    .reduce((leader, next) => (next.score > leader.score ? next : leader), NO_LIGHT);
}

function bestWithLeak(grid: Grid, entries: Entry[], { keeps, habits }: BeamWay): Outcome {
  const memory = freshMemory(grid);
  let score = 0;
  return best(entries, (entry) => {
    if (keeps === 'seen') {
      memory.lit.fill(0);
      score = 0;
    }
    score += shine(grid, [entry], habits, memory);
    return score;
  });
}

/** No entry lights more than its whole group does together, so most groups are never split. */
function bestByHalves(grid: Grid, entries: Entry[], { habits }: BeamWay, target?: number): Outcome {
  let leader = NO_LIGHT;
  const groups = [entries];
  while (groups.length > 0 && leader.score <= (target ?? Infinity)) {
    const group = groups.pop()!;
    const score = shine(grid, group, habits);
    if (score <= leader.score || score < (target ?? 0)) continue;
    if (group.length === 1) leader = { score, entry: group[0] };
    else groups.push(group.slice(group.length >> 1), group.slice(0, group.length >> 1));
  }
  return leader;
}
