import { describe, expect, test } from 'vitest';
import { describeInputError } from '../../../src/core/input/InputError.ts';
import { LIMITS, refuseOversize } from '../../../src/core/input/limits.ts';
import { solve } from '../../../src/core/solve.ts';
import { BRICK_ROWS, GRID_ROWS, lines, refusal } from './support.ts';

const GRID = lines(GRID_ROWS);
const BRICKS = lines(BRICK_ROWS);

test.each([
  ['nothing', '', 1, 1, 'empty'],
  ['a ragged row', 'Day 16\n\n  ....\n  ...\n  ....\n', 4, 6, 'Backslashes'],
  ['a ragged row among doubled backslashes', '\\\\..\n...\n\\\\\\\\.\n\\\\.\n...', 4, 4, '2 tiles'],
  ['a ragged raw string', 'r"""\n\\\\.\n..\n..\n"""', 2, 3, '3 tiles'],
  ['a ragged row in a list', '["...", "..", "..."]', 1, 12, '2 tiles'],
  ['a stray character', '\r\n ...\r\n .x.\r\n', 3, 3, '"x"'],
  ['a stray n after a mirror', '..\n..\n\\n\n..\n', 3, 2, '"n"'],
  ['a stray quote', '..\n.."\n..\n', 2, 3, 'not a tile'],
  ['spaces between tiles', '. | .\n. . /\n', 1, 2, 'space'],
  ['one row of spaced tiles', '. | .', 1, 2, 'space'],
  ['grids side by side', '.. ..\n.. ..\n', 1, 3, 'space'],
  ['lists of single tiles', '[[".", "|"], [".", "."]]', 1, 11, 'more after'],
  ['a damaged first row', `.|..x\\....\n${GRID}`, 1, 5, '"x"'],
  ['a word in place of a first row', 'abc.\n....\n', 1, 1, 'title or a row'],
  ['a title run into the first row', `Input: ${GRID}`, 1, 1, '"I"'],
  ['an underline as wide as the grid', 'Day 16\n------\n......\n', 2, 1, 'title or a row'],
  ['a damaged last row', `${GRID}..//.|..abc`, 11, 9, '"a"'],
  ['words after the last row', `${GRID}and 100 more lines`, 11, 1, 'other text'],
  ['a list that leaves rows out', "['..', '..', ... 8 more items]", 1, 12, 'more after'],
  ['a cut-off grid', `${GRID}..//`, 11, 5, 'cut off'],
  ['a cut-off string', '"..\\n..\\n..', 1, 12, 'closing quote'],
  ['two grids', `${GRID}\n${GRID}`, 12, 1, 'second grid'],
  ['bricks, a blank line and more bricks', `${BRICKS}\n5,5,1~5,5,1\n`, 9, 1, 'second input'],
  ['two quoted inputs', '> 0,0,1~0,0,1\n> 0,0,2~0,0,2\n>\n> 5,5,1~5,5,1', 4, 3, 'second input'],
  ['line numbers with a gap', '1 ..\n2 ..\n4 ..\n', 3, 1, 'from 2 to 4'],
  ['a stray character after a margin', '> 1: ..\n> 2: ..\n> 3: .x\n', 3, 7, '"x"'],
  ['a cut-off brick through another', '4,3,20~4,3,20\n4,3,138~4,3,14', 2, 1, 'cut off'],
  ['two fenced grids', '```\n..\n```\n```\n..\n```', 5, 1, 'one input'],
  ['a grid and then bricks', GRID + BRICKS, 11, 1, '"1"'],
  ['bricks and then a grid', BRICKS + GRID, 8, 1, '"."'],
  ['the # diagram', '######....\n.#...#....\n', 1, 1, 'diagram'],
  ['the arrow diagram', '>|<<<\\....\n|v-.\\^....\n', 1, 1, 'diagram'],
  ['the side view', ' x\n012\n.G. 9\n.G. 8\n', 1, 2, 'side view'],
  ['a cut-off brick', `${BRICKS}1,2,5~1`, 8, 8, 'cut off'],
  ['a cut-off height', '0,0,120~2,0,12', 1, 1, 'cut off'],
  ['a first brick without its start', `2,1\n${BRICKS}`, 1, 4, 'cut off'],
  ['a first brick with letters for digits', `l,O,l~l,2,l\n${BRICKS}`, 1, 1, '"l"'],
  ['a title run into the first brick', `Input: ${BRICKS}`, 1, 1, '"I"'],
  ['a fraction', '\n 1,0,1~1,2.5,1', 2, 11, 'fraction'],
  ['a seventh number', '1,0,1~1,2,1,5', 1, 12, 'end of the line'],
  ['an invisible character', '1,0,1~1,\u202e2,1', 1, 9, 'U+202E'],
  ['a slab', 'Day 22\n  0,0,1~1,1,1', 2, 3, '2×2×1 slab'],
  ['a brick in the ground', '0,0,1~0,0,1\n1,0,2~1,0,0\n', 2, 1, 'z = 1'],
  ['a log-in message', 'Please log in to get your input.\n', 1, 1, 'log-in'],
  ['an error message', '500 Internal Server Error\n', 1, 1, 'error message'],
  ['a web page around a grid', `<html>\n<pre>\n${GRID}</pre>`, 1, 1, 'HTML'],
  ['a binary file', '\ufffdPNG\r\n\x1a\n\0\0\n..', 1, 1, 'binary'],
  ["another day's input", '1abc2\npqr3stu8vwx\n', 1, 1, 'neither'],
])('%s is refused with its cause and place', (_, text, line, column, cause) => {
  const error = refusal(text);
  expect(error.message).toContain(cause);
  expect([error.line, error.column]).toEqual([line, column]);
});

test('a long list of bricks that is cut off is refused at its last line', () => {
  const error = refusal(`${'0,0,1~0,0,1\n'.repeat(20_000)}0,0`);
  expect(describeInputError(error)).toMatch(/^Line 20001, column 4: The line is cut off/);
});

test.each(['', '1', '11', '111'])('a wide character is a stray at the very end too', (digits) => {
  const error = refusal(`${'0,0,1~0,0,1\n'.repeat(20_000)}0,0,1~0,0,1${digits}€`);
  expect([error.line, error.column]).toEqual([20_001, 12 + digits.length]);
});

test('an overlap names both bricks and their lines as given, and points at the later', () => {
  const error = refusal('Day 22\n\n1,1,5~1,1,5\n\n4,4,1~4,4,1\n\n  1,1,2~1,1,6\n');
  expect(describeInputError(error)).toBe(
    'Line 7, column 3: Brick 1,1,2~1,1,6 on line 7 overlaps brick 1,1,5~1,1,5 on line 3.',
  );
});

test('an error is described with as much of a place as it has', () => {
  expect(describeInputError({ message: 'Odd.', line: 3 })).toBe('Line 3: Odd.');
  expect(describeInputError({ message: 'Odd.' })).toBe('Odd.');
});

describe('limits', () => {
  test.each([
    ['64 MB', () => ' '.repeat(LIMITS.textSize + 1)],
    ['4,096×4,096', () => ` ${'.'.repeat(4096)}\r\n`.repeat(4097)],
    ['1,000,000', () => '0,0,1~0,0,1\n'.repeat(LIMITS.bricks + 1)],
    ['1,000,000', () => ' 0,0,1~0,0,1'.repeat(LIMITS.bricks + 1)],
    ['4,096×4,096', () => '-1,0,1~-1,0,1\n4095,0,1~4095,0,1\n'],
    ['50,000,000', () => '0,0,1~3999,0,1\n'.repeat(12_501)],
    ['1,000,000,000', () => '0,0,1~0,0,1000000001\n'],
    ['1,000,000,000', () => '0,0,4294967297~0,0,4294967297\n'],
    ['15 digits', () => '9007199254740993,0,1~9007199254740992,0,1\n'],
  ])('past %s, the message names the limit', (limit, build) => {
    expect(refusal(build()).message).toContain(limit);
  });

  test('the limits themselves are accepted', () => {
    expect(() => refuseOversize(LIMITS.textSize)).not.toThrow();
    expect(solve('-1,7,1~-1,7,1000000000\n4094,4102,1~4094,4102,1\n').part1).toBe(2);
  });

  test('quotes, escapes and code do not count as tiles', () => {
    const text = `rows = "${`${'.'.repeat(4096)}\\n`.repeat(4096)}".rstrip()`;
    expect(solve(text).part1).toBe(4096);
  });

  test.each([' ', '\t', '"', '\\n', '1', '-', '[', 'a ', '1,', '`', '#'])(
    'a long run of %j overflows nothing',
    (piece) => {
      const run = piece.repeat(200_000);
      for (const start of ['', '1,', '1,1,1~1,1,1', '["..', '"..",']) {
        expect(refusal(`${start}${run}?`).line).toBe(1);
      }
    },
  );
});
