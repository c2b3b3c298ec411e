import fc from 'fast-check';
import * as v from 'valibot';
import { analyse } from '../../../src/core/analyse.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { sceneOf } from '../../../src/days/bricks/stack/viewScene.ts';
import { brickViewSchema } from '../../../src/days/bricks/state/brickView.ts';
import { PALETTES } from '../../../src/ui/theme/palette.ts';

export function solvedOf(text, removedItems = []) {
  const result = analyse(text);
  if (result.day !== 22) throw new Error('Not a stack.');
  return {
    document: { text, provenance: { id: '', name: '', edited: false, removedItems } },
    result,
  };
}

export const towerOf = (count, side = 10) =>
  solvedOf(generateBricks({ count, width: side, depth: side, seed: 3 }));

export const situationOf = (solved, view = {}, rest = {}) => ({
  solved,
  view: v.parse(brickViewSchema, view),
  covered: 'nothing',
  ...rest,
});

/** What Explore shows for the given fields of the view. */
export const sceneWith = (solved, view?, rest?) =>
  sceneOf(situationOf(solved, view, rest), PALETTES.dark);

const side = fc.integer({ min: 1, max: 6 });

export const stacks = fc
  .record({ count: fc.integer({ min: 2, max: 150 }), width: side, depth: side, seed: fc.nat() })
  .map((recipe) => solvedOf(generateBricks(recipe)));
