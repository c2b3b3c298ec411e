import { formatBrick, listOf, type BrickLists } from '../../core/bricks/stack.ts';
import { csvLines } from '../../export/csv.ts';
import type { DataFile } from '../../ui/day/dayViews.ts';
import { getSolved } from '../../workspace/workspace.ts';
import { labelOf, settledText } from './names.ts';

function brickLines(): Iterable<string> {
  const { stack, brickLines: lines } = getSolved(22).result;
  const linesOf = (lists: BrickLists, brick: number): string =>
    Array.from(listOf(lists, brick), (other) => lines[other]).join(' ');
  const header = ['line', 'before', 'after', 'rests_on', 'carries', 'would_fall'];
  return csvLines(header, stack.count, (brick) => [
    lines[brick],
    formatBrick(stack, brick),
    settledText(stack, brick),
    linesOf(stack.supporters, brick),
    linesOf(stack.carried, brick),
    stack.fallCount[brick],
  ]);
}

/** An edge leads from a supporter to the brick on it. */
function* supportDot(): Generator<string> {
  const solved = getSolved(22);
  const { count, carried } = solved.result.stack;
  yield 'digraph supports {\n  rankdir=BT;\n  node [shape=box];\n';
  for (let brick = 0; brick < count; brick++) {
    const label = labelOf(solved, brick);
    yield `  ${label};\n`;
    for (const above of listOf(carried, brick)) yield `  ${label} -> ${labelOf(solved, above)};\n`;
  }
  yield '}\n';
}

export const DATA_FILES: DataFile[] = [
  { label: 'Bricks as CSV', fileName: 'bricks.csv', spoils: true, pieces: brickLines },
  { label: 'Support graph as DOT', fileName: 'support-graph.dot', pieces: supportDot },
];
