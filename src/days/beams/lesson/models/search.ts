// The search as a learner would write it, recorded line by line so that it can be stepped both ways.

import type { Entry } from '../../../../core/beams/entries.ts';
import type { Grid } from '../../../../core/beams/grid.ts';
import { UNREACHED } from '../../../../core/beams/trace.ts';
import { isInside, tileIndex } from '../../tiles.ts';
import { beamIndex, beamOfEntry, beamsAfter, type Beam } from './beam.ts';

export type SearchOrder = 'depth' | 'breadth';
/** What the search remembers of a beam: its tile and heading, or wrongly only its tile. */
export type Memory = 'pairs' | 'tiles';
/** The lines of the pseudocode that do something. */
export type Line = 'start' | 'take' | 'outside' | 'seen' | 'mark' | 'add' | 'count';

/** A beam on the to-do list, with the moments at which it went on and came off. */
export interface SearchTask extends Beam {
  added: number;
  taken: number;
  /** Whether it was dropped as seen, though no light had come that way. */
  isLost?: boolean;
}

/** A line has just been run for a task. */
export interface SearchMoment {
  line: Line;
  task: SearchTask;
  /** Tiles with a mark afterwards. */
  energized: number;
}

export interface Search {
  moments: SearchMoment[];
  /** In the order in which they were added. */
  tasks: SearchTask[];
  /** The moment of each beam's mark and of each tile's first, or `UNREACHED`. */
  beamMoments: Int32Array;
  tileMoments: Int32Array;
}

export function recordSearch(grid: Grid, entry: Entry, order: SearchOrder, memory: Memory): Search {
  const beamMoments = new Int32Array(grid.tiles.length * 4).fill(UNREACHED);
  const tileMoments = new Int32Array(grid.tiles.length).fill(UNREACHED);
  const moments: SearchMoment[] = [];
  const tasks: SearchTask[] = [];
  const todo: SearchTask[] = [];
  let energized = 0;
  const note = (line: Line, task: SearchTask): void => void moments.push({ line, task, energized });
  const add = ({ row, column, direction }: Beam): void => {
    const task = { row, column, direction, added: moments.length, taken: Infinity };
    tasks.push(task);
    todo.push(task);
  };

  add(beamOfEntry(entry));
  note('start', tasks[0]);
  while (todo.length > 0) {
    const task = (order === 'depth' ? todo.pop() : todo.shift())!;
    task.taken = moments.length;
    note('take', task);
    if (!isInside(grid, task)) {
      note('outside', task);
      continue;
    }
    const [tile, beam] = [tileIndex(grid, task), beamIndex(grid, task)];
    const isNewTile = tileMoments[tile] === UNREACHED;
    const isNewPair = beamMoments[beam] === UNREACHED;
    if (!(memory === 'pairs' ? isNewPair : isNewTile)) {
      task.isLost = isNewPair;
      note('seen', task);
      continue;
    }
    beamMoments[beam] = moments.length;
    if (isNewTile) {
      tileMoments[tile] = moments.length;
      energized++;
    }
    note('mark', task);
    beamsAfter(grid, task).forEach(add);
    note('add', task);
  }
  note('count', moments.at(-1)!.task);
  return { moments, tasks, beamMoments, tileMoments };
}

/** The to-do list after a moment, oldest first. */
export function todoAt({ tasks }: Search, moment: number): SearchTask[] {
  return tasks.filter(({ added, taken }) => added <= moment && moment < taken);
}
