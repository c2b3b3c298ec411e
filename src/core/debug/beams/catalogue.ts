import { parseGrid } from '../../beams/parse.ts';
import { analyseGrid } from '../../beams/solve.ts';
import { compareEnergizedMap, formatEnergizedMap } from '../compare/energizedMap.ts';
import type { Catalogue } from '../dayCatalogue.ts';
import { gridCuts } from '../shrink/gridCuts.ts';
import { shrink } from '../shrink/shrink.ts';
import { BeamProgram, type BeamWay } from './BeamProgram.ts';
import { gridFamily, TINY_SIDE } from './family.ts';
import { LIGHT_MISTAKES } from './lightMistakes.ts';
import { locateBeamFault } from './locate.ts';
import { gridInText } from './picture.ts';
import { READING_MISTAKES } from './readingMistakes.ts';
import { GRID_PACK, GRID_PROBES } from './tinyGrids.ts';

export const BEAM_CATALOGUE: Catalogue<BeamWay, 16> = {
  mistakes: [...LIGHT_MISTAKES, ...READING_MISTAKES],
  model(text, part) {
    const program = new BeamProgram(parseGrid(text), part);
    return {
      answer: (way, target, report) => program.run(way, target, report).score,
      locate: (way, printed) => locateBeamFault(program, way, printed),
    };
  },
  pack: GRID_PACK,
  probes: GRID_PROBES,
  // Its beams from the bottom and the right start outside the grid.
  fixedSizeWay: {
    entries: (entries) =>
      entries.filter(({ heading }) => heading === 'south' || heading === 'east'),
  },
  familyOf: (text) => gridFamily(parseGrid(text)),
  shrink: (text) => shrink(gridCuts(parseGrid(text))),
  isTiny(text) {
    const { width, height } = parseGrid(text);
    return Math.max(width, height) <= TINY_SIDE;
  },
  describeSize(text) {
    const { width, height } = parseGrid(text);
    return `a grid of ${width}×${height}`;
  },
  explainHang: (text) =>
    analyseGrid(text).tileLoops.some(Boolean)
      ? 'Light can go round for ever in this grid. Remember each (tile, heading) pair, and drop a beam that repeats one.'
      : undefined,
  picture: gridInText,
  compare: ({ grid }, { entry }, output) => compareEnergizedMap(grid, entry, output),
  rightOutput: ({ grid }, { entry }) => formatEnergizedMap(grid, entry),
};
