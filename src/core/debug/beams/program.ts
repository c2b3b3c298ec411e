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
  const { outside = 0 } = way;
  const { score, entry } = winner(
    way.misread?.(input) ?? input,
    part,
    way,
    target && target - outside,
  );
  return { score: score + outside, entry };
}

function winner(grid: Grid, part: Part, way: BeamWay, target?: number): Outcome {
  if (part === 1) return { score: shine(grid, [PART_1_ENTRY], way.habits), entry: PART_1_ENTRY };
  const all = Array.from({ length: entryCount(grid) }, (_, index) => entryAt(grid, index));
  const entries = way.entries?.(all, grid) ?? all;
  if (way.keeps) return bestWithLeak(grid, entries, way);
  const { habits } = way;
  const onlyLosesLight = !habits || habits.forgetsHeadings || habits.stepLimit !== undefined;
  const solverFits = grid.tiles.length > 0 && grid.tiles.length <= LIMITS.tiles;
  if (!onlyLosesLight || !solverFits) return bestByHalves(grid, entries, habits, target);

  // The solver scores all entries at once: exactly if the light behaves, and else as a ceiling.
  const { entryScores } = analyseGrid(formatGrid(grid));
  let leader = NO_LIGHT;
  for (const entry of entries) {
    const ceiling = entryScores[entryIndex(grid, entry)];
    if (!matters(ceiling, leader, target)) continue;
    leader = better(leader, { score: habits ? shine(grid, [entry], habits) : ceiling, entry });
  }
  return leader;
}

/** Whether a score of at most `ceiling` could change the result. */
function matters(ceiling: number, { score }: Outcome, target?: number): boolean {
  return ceiling > score && (target === undefined || (score <= target && ceiling >= target));
}

function better(leader: Outcome, next: Outcome): Outcome {
  return next.score > leader.score ? next : leader;
}

function bestWithLeak(grid: Grid, entries: Entry[], { keeps, habits }: BeamWay): Outcome {
  const memory = freshMemory(grid);
  let [leader, score] = [NO_LIGHT, 0];
  for (const entry of entries) {
    if (keeps === 'seen') {
      memory.lit.fill(0);
      score = 0;
    }
    score += shine(grid, [entry], habits, memory);
    leader = better(leader, { score, entry });
  }
  return leader;
}

/** No entry lights more than its whole group does together, so most groups are never split. */
function bestByHalves(grid: Grid, entries: Entry[], habits?: BeamHabits, target?: number): Outcome {
  let leader = NO_LIGHT;
  const groups = [entries];
  while (groups.length > 0 && matters(Infinity, leader, target)) {
    const group = groups.pop()!;
    const score = shine(grid, group, habits);
    if (!matters(score, leader, target)) continue;
    if (group.length === 1) leader = { score, entry: group[0] };
    else groups.push(group.slice(group.length >> 1), group.slice(0, group.length >> 1));
  }
  return leader;
}
