import { generateGrid } from '../../../src/core/beams/generate.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { sampleText } from '../../../src/core/samples.ts';
import { solve } from '../../../src/core/solve.ts';

const withAnswers = (text) => ({ text, ...solve(text) });

export const gridExample = { text: sampleText(16, 'example'), part1: 46, part2: 51 };
export const bricksExample = { text: sampleText(22, 'example'), part1: 5, part2: 7 };
export const firstSample = withAnswers(sampleText(16, 'real-size'));

export const gridOf = (side, seed = 3) =>
  withAnswers(generateGrid({ width: side, height: side, seed }));
export const bricksOf = (count, seed = 3) =>
  withAnswers(generateBricks({ count, width: 10, depth: 10, seed }));
