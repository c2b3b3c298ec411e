import { expect, test } from 'vitest';
import { judgeGuess } from '../../src/ui/page/guess.ts';

test.each([
  ['76562', 'Right'],
  [' 76,562 ', 'Right'],
  ['76 562', 'Right'],
  ['76.562', 'Right'],
  ['76563', 'Too high'],
  ['1,000,000', 'Too high'],
  ['0', 'Too low'],
  ['7656.2', 'Not a count'],
  ['-76562', 'Not a count'],
  ['0x12b12', 'Not a count'],
  ['', 'Not a count'],
])('the guess "%s" at 76562 is "%s"', (typed, words) => {
  expect(judgeGuess(typed, 76562)).toEqual({ words, right: words === 'Right' });
});
