import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGrid } from '../../../src/core/beams/grid.ts';
import { parseGrid } from '../../../src/core/beams/parse.ts';
import { InputError } from '../../../src/core/input/InputError.ts';
import { gridTexts } from './arbitraries.ts';

function faultIn(text) {
  try {
    parseGrid(text);
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error('The text was accepted.');
}

test('any rectangle is read as written, with or without its last line feed', () => {
  fc.assert(
    fc.property(gridTexts(40), (text) => {
      expect(formatGrid(parseGrid(text))).toBe(text);
      expect(formatGrid(parseGrid(text.trimEnd()))).toBe(text);
    }),
  );
});

test.each([
  ['a letter', '...\n.x.\n', 2, 2, /"x" is not a tile/],
  ['a carriage return', '..\r\n..\r\n', 1, 3, /invisible character U\+000D/],
  ['a zero-width space', '..\n\u200b.\n', 2, 1, /invisible character U\+200B/],
  ['a dash that looks like a splitter', '.–\n..', 1, 2, /"–" \(U\+2013\)/],
  ['an emoji', '.🙂\n...', 1, 2, /"🙂" \(U\+1F642\)/],
  ['a short row', '....\n.\\.\n....\n', 2, 4, /3 tiles instead of 4\. Backslashes/],
  ['a short first row', '.\\.\n....\n....\n', 1, 4, /Backslashes/],
  ['a short first row of two', '.\\.\n....\n', 1, 4, /Backslashes/],
  ['a long first row', '.....\n....\n....\n', 1, 5, /5 tiles instead of 4\.$/],
  ['two rows run together', '..\n....\n..\n', 2, 3, /line break/],
  ['a cut-off last row', '....\n....\n.', 3, 2, /1 tile instead of 4\. .*cut off/],
  ['a blank line', '..\n\n..\n', 2, 1, /blank line/],
  ['rows that only add up to a rectangle', '...\n.\n.\n...\n...\n', 2, 2, /1 tile instead/],
])('%s is refused with its place and cause', (_, text, line, column, cause) => {
  expect(faultIn(text)).toMatchObject({ line, column, message: expect.stringMatching(cause) });
});

test('a damaged text is refused unless it is still a rectangle of tiles', () => {
  const insert = fc.oneof(
    fc.constantFrom('', '\n', '.', '\0'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(gridTexts(6), fc.nat(), fc.nat(3), insert, (clean, place, cut, added) => {
      const at = place % clean.length;
      const text = clean.slice(0, at) + added + clean.slice(at + cut);
      const rows = text.replace(/\n$/, '').split('\n');
      const isGrid = rows.every((row) => /^[./\\|-]+$/.test(row) && row.length === rows[0].length);
      const outcome = isGrid ? formatGrid(parseGrid(text)) : faultIn(text).name;
      expect(outcome).toBe(isGrid ? `${rows.join('\n')}\n` : 'InputError');
    }),
    { numRuns: 2000 },
  );
});

test('the limit counts tiles, whatever the shape', () => {
  const row = '.'.repeat(4096 * 4096);
  expect(parseGrid(row).width).toBe(row.length);
  expect(faultIn(`${row}.`).message).toMatch(/16,777,217 tiles\. The limit is 16,777,216/);
});
