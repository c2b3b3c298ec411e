import { ownLine } from '../../puzzle.ts';
import { countOf } from '../../words.ts';
import { compareFallCounts, formatFallCounts } from '../compare/fallCounts.ts';
import { compareSettledBricks, formatSettledBricks } from '../compare/settledBricks.ts';
import type { Catalogue } from '../dayCatalogue.ts';
import { brickCuts } from '../shrink/brickCuts.ts';
import { shrink } from '../shrink/shrink.ts';
import { readBricks } from './brick.ts';
import { COUNT_MISTAKES } from './countMistakes.ts';
import { DROP_MISTAKES } from './dropMistakes.ts';
import { brickFamily, TINY_COUNT } from './family.ts';
import { stackInText } from './picture.ts';
import { brickProgramModel, type BrickWay } from './program.ts';
import { PILE_PACK, PILE_PROBES } from './tinyPiles.ts';

const LISTS = {
  settled: { compare: compareSettledBricks, format: formatSettledBricks },
  falls: { compare: compareFallCounts, format: formatFallCounts },
};

export const BRICK_CATALOGUE: Catalogue<BrickWay, 22> = {
  mistakes: [...DROP_MISTAKES, ...COUNT_MISTAKES],
  model: (text, part, lineOf = ownLine) => brickProgramModel(readBricks(text), part, lineOf),
  pack: PILE_PACK,
  probes: PILE_PROBES,
  familyOf: (text) => brickFamily(readBricks(text)),
  shrink: (text) => shrink(brickCuts(readBricks(text))),
  isTiny: (text) => readBricks(text).length <= TINY_COUNT,
  describeSize: (text) => countOf(readBricks(text).length, 'brick'),
  picture: stackInText,
  compare: ({ stack, brickLines }, { list }, output) =>
    LISTS[list].compare(stack, (brick) => brickLines[brick], output),
  rightOutput: ({ stack }, { list }) => LISTS[list].format(stack),
};
