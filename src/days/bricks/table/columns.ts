import { formatBrick, listOf, type BrickLists } from '../../../core/bricks/stack.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { distanceFallen, labelOf, letterOf, settledText } from '../names.ts';

export interface Column {
  title: string;
  /** Its share of the table's width. */
  weight: number;
  text: (solved: Solved<22>, brick: number) => string;
  sortKey: (solved: Solved<22>, brick: number) => number;
}

const MOST_LISTED = 12;

function numeric(title: string, sortKey: Column['sortKey']): Column {
  return { title, weight: 1, sortKey, text: (solved, brick) => String(sortKey(solved, brick)) };
}

function neighbours(title: string, side: 'supporters' | 'carried', none: string): Column {
  const listsOf = ({ result }: Solved<22>): BrickLists => result.stack[side];
  return {
    title,
    weight: 1.5,
    sortKey: (solved, brick) => listsOf(solved).start[brick + 1] - listsOf(solved).start[brick],
    text(solved, brick): string {
      const list = listOf(listsOf(solved), brick);
      const labels = Array.from(list.subarray(0, MOST_LISTED), (other) => labelOf(solved, other));
      return (labels.join(', ') || none) + (list.length > MOST_LISTED ? '…' : '');
    },
  };
}

export const COLUMNS: Column[] = [
  {
    title: 'Line',
    weight: 1,
    sortKey: (_, brick) => brick,
    text: (solved, brick) =>
      `${solved.result.brickLines[brick]} ${letterOf(solved, brick) ?? ''}`.trim(),
  },
  numeric('Would fall', ({ result }, brick) => result.stack.fallCount[brick]),
  neighbours('Rests on', 'supporters', 'ground'),
  neighbours('Carries', 'carried', '–'),
  {
    title: 'Before',
    weight: 2,
    sortKey: ({ result }, brick) => result.stack.minZ[brick],
    text: ({ result }, brick) => formatBrick(result.stack, brick),
  },
  {
    title: 'After',
    weight: 2,
    sortKey: ({ result }, brick) => result.stack.settledZ[brick],
    text: ({ result }, brick) => settledText(result.stack, brick),
  },
  numeric('Fell by', ({ result }, brick) => distanceFallen(result.stack, brick)),
];
