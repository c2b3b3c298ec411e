import { generateGrid } from '../../../src/core/beams/generate.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';

/** Every third brick written high end first. */
const reverseSome = (text: string) =>
  text
    .split('\n')
    .map((line, index) => (index % 3 ? line : line.split('~').reverse().join('~')))
    .join('\n');

/** Look-alikes of varied shape, so that between them every mistake shows. */
export const INPUTS = {
  16: Array.from({ length: 150 }, (_, seed) =>
    generateGrid({ width: 8 + ((seed * 7) % 45), height: 8 + ((seed * 11) % 45), seed }),
  ),
  22: Array.from({ length: 12 }, (_, seed) =>
    reverseSome(
      generateBricks({ count: 300, width: seed % 3 ? 6 : 13, depth: seed % 3 ? 6 : 13, seed }),
    ),
  ),
};
