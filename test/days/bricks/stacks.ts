import fc from 'fast-check';
import { analyse } from '../../../src/core/analyse.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';

export function solvedOf(text, removedBricks = []) {
  const result = analyse(text);
  if (result.day !== 22) throw new Error('Not a stack.');
  return {
    document: { text, provenance: { id: '', name: '', edited: false, removedBricks } },
    result,
  };
}

const side = fc.integer({ min: 1, max: 6 });

export const stacks = fc
  .record({ count: fc.integer({ min: 2, max: 150 }), width: side, depth: side, seed: fc.nat() })
  .map((recipe) => solvedOf(generateBricks(recipe)));
