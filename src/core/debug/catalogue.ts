import { analyse } from '../analyse.ts';
import type { Day } from '../days.ts';
import { BEAM_CATALOGUE } from './beams/catalogue.ts';
import { BRICK_CATALOGUE } from './bricks/catalogue.ts';
import type { Catalogue } from './dayCatalogue.ts';
import type { Described, Model, Part } from './mistake.ts';

/** Apart from the registry of puzzles, so that solving does not load the mistakes. */
export const CATALOGUES: Record<Day, Catalogue<Described>> = {
  16: BEAM_CATALOGUE,
  22: BRICK_CATALOGUE,
};

/** One part of one input, with its day's mistakes. A way goes only to the model of its own day. */
export interface Case {
  day: Day;
  cleanText: string;
  part: Part;
  right: number;
  catalogue: Catalogue<Described>;
  model: Model<Described>;
}

export function openCase(text: string, part: Part): Case {
  const analysis = analyse(text);
  const { day, cleanText = text } = analysis;
  const catalogue = CATALOGUES[day];
  const lineOf = 'brickLines' in analysis ? (row: number) => analysis.brickLines[row] : undefined;
  const model = catalogue.model(cleanText, part, lineOf);
  return { day, cleanText, part, right: analysis[`part${part}`], catalogue, model };
}
