/*
 * Day 16: all entries for the price of about one.
 *
 * A splitter that fires always lights the same two wires, wherever the light came from. So the grid
 * is a small graph of splitters, and most of it is one group in which all fire each other.
 *
 *         . - . . |        . A . . B        entry → C → A → B
 *         . . . . .        . . . . .                ↑       ↓
 *     →   . | . . -        . C . . D                └────── D
 *
 * Every entry that reaches the group ABCD lights all of it. So light it once, leave it on, and from
 * one entry to the next change only the wires in which they differ. docs/day16.md has the details.
 */
import type { Started } from '../puzzle.ts';
import { Scratch, withScratch } from '../Scratch.ts';
import type { GridAnalysis, GridAnswers } from './analysis.ts';
import { findBest } from './best.ts';
import { entryAt, entryIndex, PART_1_ENTRY } from './entries.ts';
import type { Grid } from './grid.ts';
import { findGroups, type Groups } from './groups.ts';
import { Lighting } from './Lighting.ts';
import { findLoops } from './loops.ts';
import { orderEntries } from './order.ts';
import { parsePieces } from './parse.ts';
import { rankEntries } from './ranking.ts';
import { findWires, type Wires } from './wires.ts';

/** Both answers for clean text. */
export function solveGrid(text: string): GridAnswers {
  return withScratch((scratch) => {
    const { grid, wires } = readWires(text, scratch);
    return answer(grid, wires, findGroups(wires, wires.entryCount, scratch), scratch);
  });
}

/** Both answers for clean text, and then all that the page shows about every entry at once. */
export function startGrid(text: string): Started<GridAnswers, GridAnalysis> {
  const scratch = new Scratch();
  const { grid, wires } = readWires(text, scratch);
  // From every source, to find the loops that no entry reaches too.
  const groups = findGroups(wires, wires.sourceCount, scratch);
  const answers = answer(grid, wires, groups, scratch);

  function finish(): GridAnalysis {
    const tileEntryCounts = new Uint32Array(grid.tiles.length);
    const lighting = new Lighting(grid, wires, groups, scratch, tileEntryCounts);
    const entryScores = new Uint32Array(wires.entryCount);
    for (const entry of orderEntries(wires, groups, scratch)) {
      entryScores[entry] = lighting.moveTo(entry);
    }
    lighting.switchOff();
    const rankedEntries = rankEntries(entryScores, answers.part2);
    const tileLoops = findLoops(grid, wires, groups);
    return { ...answers, grid, entryScores, rankedEntries, tileEntryCounts, tileLoops };
  }
  return { answers, finish };
}

export function analyseGrid(text: string): GridAnalysis {
  return startGrid(text).finish();
}

function readWires(text: string, scratch: Scratch): { grid: Grid; wires: Wires } {
  const { grid, pieceTiles } = parsePieces(text, scratch);
  return { grid, wires: findWires(grid, pieceTiles, scratch) };
}

function answer(grid: Grid, wires: Wires, groups: Groups, scratch: Scratch): GridAnswers {
  const lighting = new Lighting(grid, wires, groups, scratch);
  const part1 = lighting.moveTo(entryIndex(grid, PART_1_ENTRY));
  const { entry, score } = findBest(wires, groups, lighting, scratch);
  return { day: 16, part1, part2: score, best: entryAt(grid, entry) };
}
