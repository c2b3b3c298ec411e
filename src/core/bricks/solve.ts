/*
 * Day 22: one pass.
 *
 * A brick falls with B exactly when every way from it down to the ground leads through B. So each
 * brick, as it lands, hangs in a tree under the nearest brick that all its supporters depend on.
 *
 *         D D D                A
 *         B . C              / | \
 *         A A A             B  C  D
 *
 * The leaves are safe to remove, and a brick brings down its subtree. docs/day22.md has the details.
 */
import { ownLine, type LineOf, type Started } from '../puzzle.ts';
import { Scratch, withScratch } from '../Scratch.ts';
import { describeStack, SupportLog } from './describeStack.ts';
import { sortByHeight } from './dropOrder.ts';
import { parseBricks } from './parse.ts';
import { settle } from './settle.ts';
import type { Snapshot, StackAnalysis, StackAnswers } from './stack.ts';

/** Both answers for clean text. `lineOf` only words the message about an overlap. */
export function solveBricks(text: string, lineOf = ownLine): StackAnswers {
  return withScratch((scratch) => {
    const snapshot = parseBricks(text, scratch);
    const { tree } = settle(snapshot, sortByHeight(snapshot, scratch), lineOf, scratch);
    const { part1, part2 } = tree.answers();
    return { day: 22, part1, part2 };
  });
}

/** Both answers for clean text, and then the whole settled stack. */
export function startBricks(text: string, lineOf = ownLine): Started<StackAnswers, StackAnalysis> {
  return start(parseBricks(text), lineOf);
}

export function analyseBricks(text: string, lineOf = ownLine): StackAnalysis {
  return startBricks(text, lineOf).finish();
}

export function analyseNoBricks(): StackAnalysis {
  const none = new Int32Array(0);
  const ends = { minX: none, minY: none, minZ: none, maxX: none, maxY: none, maxZ: none };
  // The views need some ground to draw.
  const ground = { originX: 0, originY: 0, width: 1, depth: 1 };
  return start({ count: 0, snapshotHeight: 0, ...ground, ...ends }, ownLine).finish();
}

function start(snapshot: Snapshot, lineOf: LineOf): Started<StackAnswers, StackAnalysis> {
  const scratch = new Scratch();
  const dropOrder = sortByHeight(snapshot, scratch);
  const { tree } = settle(snapshot, dropOrder, lineOf, scratch);
  const answers: StackAnswers = { day: 22, ...tree.answers() };

  // Noting every support slows the drop, and the answers should not wait for that.
  function finish(): StackAnalysis {
    const log = new SupportLog(snapshot.count);
    const settled = settle(snapshot, dropOrder, lineOf, scratch, (nodes, count) =>
      log.add(nodes, count),
    );
    const stack = describeStack(snapshot, settled, log);
    return { ...answers, stack, brickLines: linesOf(snapshot.count, lineOf) };
  }
  return { answers, finish };
}

function linesOf(count: number, lineOf: LineOf): Int32Array {
  const lines = new Int32Array(count).map((_, brick) => lineOf(brick));
  const sharesLines = lines.some((line, brick) => brick > 0 && line === lines[brick - 1]);
  return sharesLines ? lines.map((_, brick) => brick + 1) : lines;
}
