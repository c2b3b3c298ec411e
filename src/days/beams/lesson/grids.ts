import { analyse, type GridResult } from '../../../core/analyse.ts';
import { generateGrid } from '../../../core/beams/generate.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';

/** One of the lesson's own grids, solved when it is first shown. */
export type LessonGrid = () => GridResult;

const solved = memoEach((text: () => string) => analyse(text()) as GridResult);

function drawn({ raw: [rows] }: TemplateStringsArray): LessonGrid {
  const text = (): string => rows;
  return () => solved(text);
}

export const EMPTY_GRID = drawn`
  .......
  .......
  .......
  .......
  .......
`;

export const MIRRORS = drawn`
  ..\....
  ./...\.
  .......
  ..\../.
  ....\..
`;

export const SPLITTERS = drawn`
  .-.\...
  .......
  ./.-.|.
  .......
  .......
`;

export const RING = drawn`
  ...\...
  ./.-.\.
  .......
  .\.../.
  .......
`;

/** Within some thirty turns, the search meets the border, a split, a crossing and a repeat. */
export const SMALL_MAZE = drawn`
  ..\..
  /.-.|
  .....
  \.../
`;

export const CROSSING = drawn`
  ...\...
  ./...\.
  .......
  ...\./.
  .-.....
`;

/** A real grid in small: a loop of four splitters, three that lead into it, and one that it fires. */
export const CIRCUIT = drawn`
  ..\../.\.
  ..-..|..\
  ..\../...
  .........
  ..-.|..-.
  .\.......
  ...../.|.
  .|..-/...
  .........
`;

// Not the page's own sample, whose answers may be hidden for an exercise.
const realSizeText = (): string => generateGrid({ width: 110, height: 110, seed: 13 });
export const REAL_SIZE: LessonGrid = () => solved(realSizeText);
