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
import { ownLine, type LineOf } from '../puzzle.ts';
import { describeStack, SupportLog } from './describeStack.ts';
import { Footprint } from './Footprint.ts';
import { parseBricks, type ParsedBricks } from './parse.ts';
import { settle } from './settle.ts';
import { toSnapshot } from './snapshot.ts';
import type { StackAnalysis, StackAnswers } from './stack.ts';

/** Both answers for clean text. `lineOf` only words the message about an overlap. */
export function solveBricks(text: string, lineOf = ownLine): StackAnswers {
  const { part1, part2 } = settle(parseBricks(text), lineOf).tree.answers();
  return { day: 22, part1, part2 };
}

/** Both answers and the whole settled stack, for clean text. */
export function analyseBricks(text: string, lineOf = ownLine): StackAnalysis {
  return analyseParsed(parseBricks(text), lineOf);
}

export function analyseNoBricks(): StackAnalysis {
  const footprint = new Footprint();
  // The views need some ground to draw.
  footprint.include(0, 0, 0, 0, 1);
  return analyseParsed({ count: 0, footprint, highestZ: 0, ends: new Int32Array(0) }, ownLine);
}

function analyseParsed(bricks: ParsedBricks, lineOf: LineOf): StackAnalysis {
  const log = new SupportLog(bricks.count);
  const pile = settle(bricks, lineOf, (nodes, count) => log.add(nodes, count));
  return {
    day: 22,
    ...pile.tree.answers(),
    stack: describeStack(toSnapshot(bricks), pile, log),
    brickLines: linesOf(bricks.count, lineOf),
  };
}

function linesOf(count: number, lineOf: LineOf): Int32Array {
  const lines = new Int32Array(count).map((_, brick) => lineOf(brick));
  const sharesLines = lines.some((line, brick) => brick > 0 && line === lines[brick - 1]);
  return sharesLines ? lines.map((_, brick) => brick + 1) : lines;
}
