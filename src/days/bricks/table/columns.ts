import type { Brick } from '../../../core/bricks/numbering.ts';
import { formatBrick, listOf, type BrickLists } from '../../../core/bricks/stack.ts';
import type { Differences } from '../../../core/debug/compare/output.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { formatNumber } from '../../../core/words.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { distanceFallen, labelOf, letterOf, settledText } from '../names.ts';
import { extremesOf } from '../panels/extremes.ts';
import type { BrickView } from '../state/brickView.ts';

export interface TableColumn {
  id: BrickView['tableSort'];
  title: string;
  /** Its share of the table's width. */
  weight: number;
  /** Numbers line up on the right. */
  isNumeric?: boolean;
  /** Its cells are covered, and it cannot be sorted by. */
  isHidden?: boolean;
  text: (brick: Brick) => string;
  sortKey: (brick: Brick) => number;
  /** The length of a bar behind the text, from 0 to 1. */
  share?: (brick: Brick) => number;
  isWrong?: (brick: Brick) => boolean;
}

type Yours = NonNullable<Differences['yours']>;

const MOST_LISTED = 12;

/** `yours` is what the user's program printed for each brick, which goes beside the right value. */
export function tableColumnsOf(
  solved: Solved<22>,
  hidesFalls: boolean,
  yours?: Yours,
): TableColumn[] {
  const { stack, brickLines } = solved.result;
  const { longestChain } = extremesOf(stack);
  const yoursBeside = (of: Yours['of'], title: string, ours: Int32Array): TableColumn[] =>
    yours?.of === of ? [yoursColumn(title, yours.values, ours)] : [];
  return [
    {
      id: 'line',
      title: 'Line',
      weight: 1,
      sortKey: (brick) => brick,
      text: (brick) => `${brickLines[brick]} ${letterOf(solved, brick) ?? ''}`.trim(),
    },
    {
      ...numeric('falls', 'Would fall', (brick) => stack.fallCount[brick]),
      weight: 1.3,
      isHidden: hidesFalls,
      share: (brick) => stack.fallCount[brick] / (longestChain || 1),
    },
    ...yoursBeside('falls', 'Yours', stack.fallCount),
    { id: 'supporters', title: 'Rests on', ...neighbours(solved, stack.supporters, 'ground') },
    { id: 'carried', title: 'Carries', ...neighbours(solved, stack.carried, '–') },
    {
      id: 'before',
      title: 'Before',
      weight: 2,
      sortKey: (brick) => stack.minZ[brick],
      text: (brick) => formatBrick(stack, brick),
    },
    {
      id: 'after',
      title: 'After',
      weight: 2,
      sortKey: (brick) => stack.settledZ[brick],
      text: (brick) => settledText(stack, brick),
    },
    ...yoursBeside('settledZ', 'Yours (z)', stack.settledZ),
    numeric('distance', 'Fell by', (brick) => distanceFallen(stack, brick)),
  ];
}

function numeric(
  id: TableColumn['id'],
  title: string,
  sortKey: TableColumn['sortKey'],
): TableColumn {
  return {
    id,
    title,
    weight: 1,
    isNumeric: true,
    sortKey,
    text: (brick) => formatNumber(sortKey(brick)),
  };
}

function yoursColumn(title: string, values: Float64Array, ours: Int32Array): TableColumn {
  const isGiven = (brick: Brick): boolean => Number.isFinite(values[brick]);
  return {
    ...numeric('yours', title, (brick) => (isGiven(brick) ? clamp(values[brick], -1e9, 1e9) : -1)),
    text: (brick) => (isGiven(brick) ? formatNumber(values[brick]) : '–'),
    isWrong: (brick) => isGiven(brick) && values[brick] !== ours[brick],
  };
}

function neighbours(
  solved: Solved<22>,
  lists: BrickLists,
  none: string,
): Omit<TableColumn, 'id' | 'title'> {
  return {
    weight: 1.5,
    sortKey: (brick) => lists.start[brick + 1] - lists.start[brick],
    text(brick): string {
      const list = listOf(lists, brick);
      const labels = Array.from(list.subarray(0, MOST_LISTED), (other) => labelOf(solved, other));
      return (labels.join(', ') || none) + (list.length > MOST_LISTED ? '…' : '');
    },
  };
}
