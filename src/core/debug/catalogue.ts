import { analyse } from '../analyse.ts';
import { readGrid } from './beams/grids.ts';
import { locateBeamFault } from './beams/locate.ts';
import { BEAM_MISTAKES } from './beams/mistakes.ts';
import { runBeamProgram, type BeamWay } from './beams/program.ts';
import { readBricks } from './bricks/brick.ts';
import { COUNT_MISTAKES } from './bricks/countMistakes.ts';
import { DROP_MISTAKES } from './bricks/dropMistakes.ts';
import { brickModel, type BrickWay } from './bricks/program.ts';
import type { LineOf } from '../bricks/settle.ts';
import type { Described, Mistake, Model, Part } from './mistake.ts';

interface Catalogue<Way> {
  mistakes: Mistake<Way>[];
  model(cleanText: string, part: Part, lineOf?: LineOf): Model<Way>;
}

const BEAM_CATALOGUE: Catalogue<BeamWay> = {
  mistakes: BEAM_MISTAKES,
  model(cleanText, part) {
    const grid = readGrid(cleanText);
    return {
      answer: (way, target) => runBeamProgram(grid, part, way, target).score,
      locate: (way) => locateBeamFault(grid, part, way),
    };
  },
};

const BRICK_CATALOGUE: Catalogue<BrickWay> = {
  mistakes: [...DROP_MISTAKES, ...COUNT_MISTAKES],
  model: (cleanText, part, lineOf = (brick) => brick + 1) =>
    brickModel(readBricks(cleanText), part, lineOf),
};

/** One part of one input, with its day's mistakes. A way goes only to the model of its own day. */
export interface Case {
  day: 16 | 22;
  cleanText: string;
  part: Part;
  right: number;
  catalogue: Catalogue<Described>;
  model: Model<Described>;
}

export function openCase(text: string, part: Part): Case {
  const analysis = analyse(text);
  const { day, cleanText = text } = analysis;
  const catalogue: Case['catalogue'] = day === 16 ? BEAM_CATALOGUE : BRICK_CATALOGUE;
  const lineOf = analysis.day === 22 ? (brick: number) => analysis.brickLines[brick] : undefined;
  const model = catalogue.model(cleanText, part, lineOf);
  return { day, cleanText, part, right: analysis[`part${part}`], catalogue, model };
}
