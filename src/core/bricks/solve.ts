import { describeStack, SupportLog } from './describeStack.ts';
import { parseBricks } from './parse.ts';
import { settle, type LineOf } from './settle.ts';
import type { Snapshot, StackAnalysis } from './stack.ts';

const ownLine: LineOf = (brick) => brick + 1;

/** Both answers for clean text. `lineOf` only words the message about an overlap. */
export function solveBricks(text: string, lineOf = ownLine): Omit<StackAnalysis, 'stack'> {
  const { part1, part2 } = settle(parseBricks(text), lineOf);
  return { day: 22, part1, part2 };
}

/** Both answers and the whole settled stack, for clean text. */
export function analyseBricks(text: string, lineOf = ownLine): StackAnalysis {
  return analyseSnapshot(parseBricks(text), lineOf);
}

export function analyseNoBricks(): StackAnalysis {
  const none = new Int32Array(0);
  const ends = { minX: none, minY: none, minZ: none, maxX: none, maxY: none, maxZ: none };
  return analyseSnapshot(
    { count: 0, originX: 0, originY: 0, width: 1, depth: 1, ...ends },
    ownLine,
  );
}

function analyseSnapshot(snapshot: Snapshot, lineOf: LineOf): StackAnalysis {
  const log = new SupportLog(snapshot.count);
  const pile = settle(snapshot, lineOf, (nodes, count) => log.add(nodes, count));
  const { part1, part2 } = pile;
  return { day: 22, part1, part2, stack: describeStack(snapshot, pile, log) };
}
