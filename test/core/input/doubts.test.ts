import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/core/analyse.ts';
import { generateGrid } from '../../../src/core/beams/generate.ts';
import { solve } from '../../../src/core/solve.ts';
import { BRICK_ROWS, GRID_ROWS, lines, refusal } from './support.ts';

const rowsOf = (width: number, height: number, seed = 1) =>
  generateGrid({ width, height, seed }).trim().split('\n');
const wrap = (text: string, width: number) => text.match(new RegExp(`.{1,${width}}`, 'g'));

const ROWS = rowsOf(110, 110);

describe('a damaged square', () => {
  test.each([
    ['a doubled row', ROWS.toSpliced(40, 0, ROWS[40]), 'Row 40 is doubled'],
    ['two parts that overlap', [...ROWS.slice(0, 60), ...ROWS.slice(52)], 'Rows 52 to 59'],
    ['no line ends', [ROWS.join('')], 'Line ends seem to be lost'],
    ['rows wrapped at 55', ROWS.flatMap((row) => wrap(row, 55)), 'wrapped'],
    ['two copies', [...ROWS, ...ROWS], 'pasted twice'],
    ['three copies', [...ROWS, ...ROWS, ...ROWS], 'pasted 3 times'],
    ['four copies', [...ROWS, ...ROWS, ...ROWS, ...ROWS], 'pasted 4 times'],
    ['another grid under it', [...ROWS, ...rowsOf(110, 110, 2)], '2 grids'],
    ['// before each row', ROWS.map((row) => `//${row}`), 'starts with //'],
    ['| before each row', ROWS.map((row) => `|${row}`), 'starts with |'],
    ['- before each row', ROWS.map((row) => `-${row}`), 'starts with -'],
    ['| around each row', ROWS.map((row) => `|${row}|`), 'starts with | and ends with |'],
  ])('with %s is solved, with the cause and a mend', (_, rows, cause) => {
    for (const text of [lines(rows), `Day 16\r\n${rows.join('\r\n')}`]) {
      expect(solve(text).notices.at(-1)).toContain(cause);
      expect(analyse(text).doubt.mends[0].text).toBe(lines(ROWS));
    }
  });

  test.each([
    ['a row lost', ROWS.toSpliced(40, 1), '1 row may be missing'],
    ['its end lost', ROWS.slice(0, 64), '46 rows may be missing'],
    ['a column lost', ROWS.map((row) => row.slice(1)), '1 column may be missing'],
    ['a foreign row', [...ROWS, rowsOf(110, 1, 2)[0]], '1 row too many'],
    ["a row of the example's lost", GRID_ROWS.slice(1), '1 row may be missing'],
  ])('with %s gets the cause alone', (_, rows, cause) => {
    expect(analyse(lines(rows)).doubt).toEqual({
      message: expect.stringContaining(cause),
      mends: [],
    });
  });

  test.each([
    ['each row wrapped at 80', ROWS.flatMap((row) => wrap(row, 80))],
    ['all the text reflowed at 72', wrap(ROWS.join(''), 72)],
    ['one line end lost', ROWS.toSpliced(7, 2, ROWS[7] + ROWS[8])],
  ])('with %s is refused, with a mend', (_, rows) => {
    expect(refusal(lines(rows)).mends).toEqual([
      { label: 'Make 110 rows of 110', text: lines(ROWS) },
    ]);
  });

  test('pasted twice without its last line end is refused, with a mend', () => {
    expect(refusal(ROWS.join('\n').repeat(2)).mends).toEqual([
      { label: 'Keep one copy', text: lines(ROWS) },
    ]);
  });

  test('with one row short and another long gets no mend, which would shift the rows between', () => {
    const rows = ROWS.with(3, ROWS[3].slice(1)).with(9, `${ROWS[9]}.`);
    expect(refusal(lines(rows)).mends).toBeUndefined();
  });
});

test.each([
  [3, 2],
  [8, 9],
  [12, 10],
  [10, 20],
  [20, 5],
  [160, 90],
])('a %i × %i grid is no damaged square', (width, height) => {
  expect(solve(lines(rowsOf(width, height))).notices).toEqual([]);
});

test.each([
  ['4,3,138~4,3,14', true],
  ['4,3,138~4,3,1', true],
  ['4,3,99~4,3,10', true],
  ['5,5,120~5,5,12\n', true],
  ['5,5,120~5,5,118', false],
  ['5,5,3~5,5,1', false],
  ['5,5,12~5,5,120', false],
])('whether a last brick %j may be cut off: %s', (brick, isDoubted) => {
  expect(solve(`0,0,1~0,0,1\n${brick}`).notices.join().includes('cut off')).toBe(isDoubted);
});

test('two lists of bricks are refused, and each is offered, and both', () => {
  const other = ['5,5,1~5,5,1', '5,5,2~5,5,2'];
  const mends = [
    { label: 'Use the first (7 bricks)', text: lines(BRICK_ROWS) },
    { label: 'Use the second (2 bricks)', text: lines(other) },
    { label: 'Use both', text: lines([...BRICK_ROWS, ...other]) },
  ];
  expect(refusal(lines([...BRICK_ROWS, '', ...other])).mends).toEqual(mends);
  const doubleSpaced = `${BRICK_ROWS.join('\n\n')}\n\n\n\n${other.join('\n\n')}`;
  expect(refusal(doubleSpaced).mends).toEqual(mends);
});
