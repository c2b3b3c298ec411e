import { expect, test } from 'vitest';
import { passageIn, surroundingsOf } from '../../../src/app/input/passage.ts';
import { isPiece, isStray } from '../../../src/app/input/pieces.ts';
import { aboutBeams } from '../../../src/days/beams/about.ts';
import { aboutBricks } from '../../../src/days/bricks/about.ts';
import { BRICK_ROWS, GRID_ROWS, lines } from './support.ts';

const PIECES = { 16: aboutBeams.rowPiece, 22: aboutBricks.rowPiece };
const atEndOf = (rows: string[]) => ({ before: lines(rows), after: '' });

test.each([
  ['a tile', '|', 16, GRID_ROWS, true],
  ['a row', `${GRID_ROWS[0]}\n`, 16, GRID_ROWS, true],
  ['the rows that were lost', lines(GRID_ROWS.slice(6)), 16, GRID_ROWS.slice(0, 6), true],
  ['a whole grid', lines(GRID_ROWS), 16, GRID_ROWS.slice(0, 6), false],
  ['rows of another width', '...\n...\n', 16, GRID_ROWS.slice(0, 6), false],
  ['a grid on one line', GRID_ROWS.join(' '), 16, GRID_ROWS, false],
  ['a grid as a string', JSON.stringify(lines(GRID_ROWS)), 16, GRID_ROWS, false],
  ['a grid without line ends', GRID_ROWS.join(''), 16, GRID_ROWS, false],
  ['a brick in a grid', BRICK_ROWS[0], 16, GRID_ROWS, false],
  ['a brick', '-5,5,1~-5,5,1\n', 22, BRICK_ROWS, true],
  ['the end of a brick', ',140', 22, BRICK_ROWS, true],
  ['bricks', lines(BRICK_ROWS), 22, BRICK_ROWS, false],
  ['bricks on one line', BRICK_ROWS.join(' '), 22, BRICK_ROWS, false],
  ['a brick in an empty box', BRICK_ROWS[0], 22, [], false],
])('whether %s is pasted as a piece', (_, pasted, day, rows, expected) => {
  expect(isPiece(pasted, PIECES[day], atEndOf(rows))).toBe(expected);
});

test('only a character that no row may hold is a stray', () => {
  const strays = (day) =>
    ['x', '\n', '', '.', '~', '1'].filter((each) => isStray(each, PIECES[day]));
  expect([strays(16), strays(22)]).toEqual([
    ['x', '~', '1'],
    ['x', '.'],
  ]);
});

test.each([
  ['short lines', '0,0,1~0,0,1\n'.repeat(20_000)],
  ['one line', '0,0,1~0,0,1 '.repeat(20_000)],
])('a passage of %s is short, holds its place and outlasts edits within it', (_, text) => {
  for (const offset of [0, 5, 123_456, text.length]) {
    const around = surroundingsOf(text, offset);
    const passage = passageIn(text, around);
    expect(around.before + passage + around.after).toBe(text);
    expect(passage.length).toBeLessThanOrEqual(20_000);
    expect(offset - around.before.length).toBeGreaterThanOrEqual(0);
    expect(offset - around.before.length).toBeLessThanOrEqual(passage.length);
    expect(passageIn(`${around.before}x${around.after}`, around)).toBe('x');
    expect(passageIn(`x${text}x`, around)).toBeUndefined();
  }
});
