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
import type { GridAnalysis, GridAnswers } from './analysis.ts';
import { findBest } from './best.ts';
import { entryAt, entryIndex, PART_1_ENTRY } from './entries.ts';
import { findGroups } from './groups.ts';
import { Lighting } from './Lighting.ts';
import { findLoops } from './loops.ts';
import { orderEntries } from './order.ts';
import { parseGrid } from './parse.ts';
import { rankEntries } from './ranking.ts';
import { findWires } from './wires.ts';

/** Both answers for clean text. */
export function solveGrid(text: string): GridAnswers {
  const grid = parseGrid(text);
  const wires = findWires(grid);
  const groups = findGroups(wires, wires.entryCount);
  const lighting = new Lighting(grid, wires, groups);
  const part1 = lighting.moveTo(entryIndex(grid, PART_1_ENTRY));
  const { entry, score } = findBest(wires, groups, lighting);
  return { day: 16, part1, part2: score, best: entryAt(grid, entry) };
}

/** The answers for clean text, and all that the page shows about every entry at once. */
export function analyseGrid(text: string): GridAnalysis {
  const parsed = parseGrid(text);
  const grid = { width: parsed.width, height: parsed.height, tiles: parsed.tiles.slice() };
  const wires = findWires(parsed);
  // From every source, to find the loops that no entry reaches too.
  const groups = findGroups(wires, wires.sourceCount);
  const tileEntryCounts = new Uint32Array(grid.tiles.length);
  const lighting = new Lighting(parsed, wires, groups, tileEntryCounts);
  const entryScores = new Uint32Array(wires.entryCount);
  for (const entry of orderEntries(wires, groups)) entryScores[entry] = lighting.moveTo(entry);
  lighting.switchOff();
  const part2 = entryScores.reduce((most, score) => Math.max(most, score));
  return {
    day: 16,
    part1: entryScores[entryIndex(grid, PART_1_ENTRY)],
    part2,
    best: entryAt(grid, entryScores.indexOf(part2)),
    grid,
    entryScores,
    rankedEntries: rankEntries(entryScores, part2),
    tileEntryCounts,
    tileLoops: findLoops(grid, wires, groups),
  };
}
