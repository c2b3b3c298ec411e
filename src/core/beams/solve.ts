import type { GridAnalysis } from './analysis.ts';
import { entryAt, entryCount, type Entry } from './entries.ts';
import { parseGrid } from './parse.ts';
import { traceBeam } from './trace.ts';

export function solveGrid(text: string): { day: 16; part1: number; part2: number; best: Entry } {
  const { day, part1, part2, best } = analyseGrid(text);
  return { day, part1, part2, best };
}

export function analyseGrid(text: string): GridAnalysis {
  const grid = parseGrid(text);
  const entryScores = new Uint32Array(entryCount(grid));
  const tileEntryCounts = new Uint32Array(grid.tiles.length);
  let best = 0;
  for (let entry = 0; entry < entryScores.length; entry++) {
    const { energized, tileHeadings } = traceBeam(grid, entryAt(grid, entry));
    entryScores[entry] = energized;
    if (energized > entryScores[best]) best = entry;
    for (let tile = 0; tile < tileHeadings.length; tile++)
      if (tileHeadings[tile]) tileEntryCounts[tile]++;
  }
  return {
    day: 16,
    part1: entryScores[grid.width],
    part2: entryScores[best],
    best: entryAt(grid, best),
    grid,
    entryScores,
    tileEntryCounts,
    tileLoops: new Uint8Array(grid.tiles.length),
  };
}
