import { useMemo } from 'react';
import type { GridResult } from '../../../core/analyse.ts';
import { entryAt, type Entry } from '../../../core/beams/entries.ts';
import type { Grid } from '../../../core/beams/grid.ts';
import { traceBeam, type Trace } from '../../../core/beams/trace.ts';
import type { LessonProps } from '../../../ui/lesson/lesson.ts';
import { memoLast } from '../../../ui/helpers/memo.ts';
import { useIsAnyHidden } from '../../../ui/page/hiddenAnswers.ts';
import { indexOfEntry } from '../state/targets.ts';
import { CIRCUIT, REAL_SIZE, type LessonGrid } from './grids.ts';
import { recordSearch, type Memory, type SearchOrder, type Search } from './models/search.ts';
import { useBeamLesson } from './state.ts';

/** All that a step's figure, words and numbers follow from, apart from the time and the pointer. */
export interface LessonSetting {
  /** For the grid as the step found it. */
  result: GridResult;
  grid: Grid;
  entry: Entry;
  order: SearchOrder;
  memory: Memory;
  isOwn: boolean;
  /** Whether a question is open. Questions are about the lesson's own grids only. */
  asking: boolean;
  /** Whether counts of tiles would give away a hidden answer. */
  covered: boolean;
}

export function useSetting(
  lessonGrid: LessonGrid,
  { own, asking }: LessonProps<16>,
): LessonSetting {
  const chosenEntry = useBeamLesson((state) => state.entry);
  const edited = useBeamLesson((state) => state.edited);
  const order = useBeamLesson((state) => state.order);
  const memory = useBeamLesson((state) => state.memory);
  const realSize = useBeamLesson((state) => state.realSize && lessonGrid === CIRCUIT);
  const hidden = useIsAnyHidden();
  return useMemo(() => {
    const result = own?.result ?? (realSize ? REAL_SIZE : lessonGrid)();
    const grid = edited?.original === result.grid ? edited.copy : result.grid;
    const entry = entryAt(grid, indexOfEntry(grid, chosenEntry));
    const isOwn = own !== undefined;
    const isAsking = asking && !isOwn && !realSize;
    return {
      result,
      grid,
      entry,
      order,
      memory,
      isOwn,
      asking: isAsking,
      covered: isOwn && hidden,
    };
  }, [own, asking, lessonGrid, realSize, edited, chosenEntry, order, memory, hidden]);
}

// The figure and the panel each hold a setting, so these remember by its parts.

const trace = memoLast((grid: Grid, row: number, column: number, heading: Entry['heading']) =>
  traceBeam(grid, { row, column, heading }),
);

export function traceOf({ grid, entry }: Pick<LessonSetting, 'grid' | 'entry'>): Trace {
  return trace(grid, entry.row, entry.column, entry.heading);
}

const search = memoLast((grid: Grid, { entry }: Trace, order: SearchOrder, memory: Memory) =>
  recordSearch(grid, entry, order, memory),
);

export function searchOf(setting: LessonSetting): Search {
  return search(setting.grid, traceOf(setting), setting.order, setting.memory);
}
