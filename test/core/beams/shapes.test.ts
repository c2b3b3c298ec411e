import { expect, test } from 'vitest';
import { OTHER_LOOP } from '../../../src/core/beams/analysis.ts';
import { circuitOf } from '../../../src/core/beams/circuit.ts';
import { analyseGrid } from '../../../src/core/beams/solve.ts';
import { GRID_SHAPES } from './shapes.ts';

const SIDE = 120;
const TILES = SIDE * SIDE;

type Analysis = ReturnType<typeof analyseGrid>;

/** Tracing every entry on its own would cover the whole grid about once for each row. */
const tracesOften = ({ entryScores }: Analysis) =>
  entryScores.reduce((sum, score) => sum + score) > (TILES * SIDE) / 2;
const hasOneGroup = ({ grid }: Analysis) => circuitOf(grid).groupCount === 1;
/** Collapsing the largest group alone would not help. */
const hasManyGroups = ({ grid }: Analysis) => circuitOf(grid).groupCount >= SIDE / 2;
const isAllSmallLoops = ({ tileLoops }: Analysis) =>
  tileLoops.filter((loops) => loops === OTHER_LOOP).length > 0.99 * TILES;
const hasMoreEntriesThanTiles = ({ entryScores }: Analysis) => entryScores.length > 2 * TILES;
const isCrossedByEveryEntry = ({ entryScores }: Analysis) =>
  entryScores.every((score) => score === SIDE);

const CLAIMS = {
  'look-alike': [tracesOften],
  empty: [isCrossedByEveryEntry],
  'all splitters, chequered': [tracesOften, hasOneGroup],
  'all splitters, at random': [tracesOften, hasManyGroups],
  'no empty tile': [tracesOften, hasManyGroups],
  'one long snake': [tracesOften, hasOneGroup],
  'a snake joined at every row': [tracesOften, hasManyGroups],
  'two snakes that entries share': [tracesOften, hasManyGroups],
  'many separate loops': [isAllSmallLoops, hasManyGroups],
  'many rings of mirrors': [isAllSmallLoops],
  'one row': [hasMoreEntriesThanTiles],
  'one column': [hasMoreEntriesThanTiles],
};

test.each(Object.keys(GRID_SHAPES))('%s is as hard as it is meant to be', (shape) => {
  const analysis = analyseGrid(GRID_SHAPES[shape](TILES));
  for (const claim of CLAIMS[shape]) expect(claim(analysis), claim.name).toBe(true);
});
