import type { ReactNode } from 'react';
import { formatNumber } from '../../../../core/words.ts';
import { todoAt, type Line } from '../models/search.ts';
import { searchOf, type LessonSetting } from '../setting.ts';
import { useStepsDone } from './parts.tsx';

const ARROWS = '↑→↓←';
const MOST_LISTED = 3;

function linesOf({ order, memory }: LessonSetting): [Line | undefined, string][] {
  const key = memory === 'pairs' ? '(tile, heading)' : 'tile';
  return [
    ['start', 'list = [the entering beam]'],
    [undefined, 'while the list has beams:'],
    ['take', `  take the ${order === 'depth' ? 'newest' : 'oldest'} one off`],
    ['outside', '  if it is outside: drop it'],
    ['seen', `  if ${key} is marked: drop it`],
    ['mark', `  mark ${key}`],
    ['add', '  add the beams that leave the tile'],
    ['count', 'count the tiles with a mark'],
  ];
}

/** The search's few lines, with the one that has just run marked. */
export function Pseudocode(setting: LessonSetting): ReactNode {
  const { moments } = searchOf(setting);
  const present = moments[useStepsDone(moments.length - 1)].line;
  return (
    <ol className="pseudocode" aria-label="Pseudocode">
      {linesOf(setting).map(([line, code]) => (
        <li key={code} aria-current={line === present ? 'step' : undefined}>
          {code}
        </li>
      ))}
    </ol>
  );
}

/** The beams that wait, starting with the one that will be taken next. */
export function TodoList(setting: LessonSetting): ReactNode {
  const search = searchOf(setting);
  const oldestFirst = todoAt(search, useStepsDone(search.moments.length - 1));
  const todo = setting.order === 'depth' ? oldestFirst.toReversed() : oldestFirst;
  const more = todo.length - MOST_LISTED;
  return (
    <span className="todo" role="group" aria-label="List">
      <span>List</span>
      {todo.length === 0 && <i>empty</i>}
      {todo.slice(0, MOST_LISTED).map(({ row, column, direction }, place) => (
        <code key={place}>
          {row},{column}
          {ARROWS[direction]}
        </code>
      ))}
      {more > 0 && `+${formatNumber(more)}`}
    </span>
  );
}
