import type { GridAnalysis } from './beams/analysis.ts';
import { rankEntries } from './beams/ranking.ts';
import { analyseGrid } from './beams/solve.ts';
import type { LineOf } from './bricks/settle.ts';
import { analyseBricks, analyseNoBricks } from './bricks/solve.ts';
import type { StackAnalysis } from './bricks/stack.ts';
import { readInput, type Reading } from './input/read.ts';

export type { Reading };

interface BrickLines {
  /** Each brick's line in the text as given, or its position if any line has several. From 1. */
  brickLines: Int32Array;
}

interface Ranked {
  /** Entry indexes, best first. */
  rankedEntries: Uint32Array;
}

export type GridResult = GridAnalysis & Reading & Ranked;
export type StackResult = StackAnalysis & Reading & BrickLines;
export type Analysis = GridResult | StackResult;

/** Everything that the views need, as plain data and typed arrays that can be transferred. */
export function analyse(text: string): Analysis {
  const { result, ...reading } = readInput(text, analyseGridWithRanks, analyseBricksWithLines);
  return { ...result, ...reading };
}

/** What is left when the last brick is removed. No text gives this: empty text is an error. */
export function emptyStack(): StackResult {
  return { ...analyseNoBricks(), notices: [], brickLines: new Int32Array(0) };
}

function analyseGridWithRanks(text: string): GridAnalysis & Ranked {
  const analysis = analyseGrid(text);
  return { ...analysis, rankedEntries: rankEntries(analysis.entryScores, analysis.part2) };
}

function analyseBricksWithLines(text: string, lineOf: LineOf): StackAnalysis & BrickLines {
  const analysis = analyseBricks(text, lineOf);
  const lines = new Int32Array(analysis.stack.count).map((_, brick) => lineOf(brick));
  const sharesLines = lines.some((line, brick) => brick > 0 && line === lines[brick - 1]);
  return { ...analysis, brickLines: sharesLines ? lines.map((_, brick) => brick + 1) : lines };
}
