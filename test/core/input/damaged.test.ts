import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/core/input/InputError.ts';
import { gridTexts } from '../beams/arbitraries.ts';
import { referenceGrid } from '../beams/reference.ts';
import { brickTexts } from '../bricks/arbitraries.ts';
import { referenceBricks } from '../bricks/reference.ts';
import { attempt, lines } from './support.ts';

const rowsOf = (text: string) => text.trim().split('\n');

/** Three rows of three tiles at least: a smaller grid, damaged, is too often another grid. */
const grids = gridTexts(7).filter((text) => rowsOf(text).length > 2 && text.indexOf('\n') > 2);
const bricks = brickTexts(8).filter((text) => !/\d{4}/.test(text));

const wrappings = fc.constantFrom<(text: string) => string>(
  (text) => text,
  (text) => text.replaceAll('\n', ' \r\n'),
  (text) => `Day 16\n${text}`,
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) =>
    rowsOf(text)
      .map((row) => `r"${row}",\n`)
      .join(''),
);

const damage = fc.record({
  place: fc.oneof(fc.nat(), fc.nat(3), fc.integer({ min: -3, max: -1 })),
  removed: fc.constantFrom(0, 1, 1, 2, Infinity),
  inserted: fc.constantFrom('', '', 'abc', ...'\n x#?0-./\\,~é\0'.split('')),
});

/** The answers for the text taken at its word, with only white space forgiven. */
function literalAnswers(text: string) {
  const spaced = text.replace(/ *([,~]) */g, '$1');
  const rows = spaced.trim().split(/\s+/);
  const isGrid = rows.every((row) => /^[./\\|-]+$/.test(row) && row.length === rows[0].length);
  try {
    const { part1, part2 } = (isGrid ? referenceGrid : referenceBricks)(lines(rows));
    return { part1, part2 };
  } catch {
    return undefined;
  }
}

test.each([
  ['grid', grids],
  ['list of bricks', bricks],
])("a damaged %s gives an InputError or the reference's answer", (_, texts) => {
  const property = fc.property(texts, damage, wrappings, (text, change, wrap) => {
    const place = (change.place + text.length) % text.length;
    const damaged = text.slice(0, place) + change.inserted + text.slice(place + change.removed);
    fc.pre(/[\d./\\|-]/.test(damaged) && !/\d{4}/.test(damaged));
    const outcome = attempt(wrap(damaged));
    if (outcome instanceof InputError) {
      expect(outcome.line).toBeLessThanOrEqual(wrap(damaged).split('\n').length);
      return;
    }
    const noticed = (word: string) => outcome.notices.some((notice) => notice.includes(word));
    let read = noticed('backslashes') ? damaged.replaceAll('\\\\', '\\') : damaged;
    if (noticed('commas between rows')) read = read.replace(/,(?!\S)/g, '');
    const { part1, part2 } = outcome;
    expect([literalAnswers(read), literalAnswers(text)]).toContainEqual({ part1, part2 });
  });
  fc.assert(property, { numRuns: 3000 });
});

test('any text gives a solution or an InputError with a place inside it', () => {
  const pieces = [
    '..',
    '\\',
    '\\n',
    '-',
    '---',
    '1,0,1~1,2,1',
    '1',
    ',',
    '"',
    '`',
    '```',
    '[',
    ']',
  ];
  const unit = fc.constantFrom(...pieces, ' ', '\n', '\n', 'Day', 'x = ', '<- A', '😀');
  const property = fc.property(fc.string({ unit }), (text) => {
    const outcome = attempt(text);
    if (!(outcome instanceof InputError)) return;
    expect(outcome.column).toBeLessThanOrEqual(text.split('\n')[outcome.line! - 1].length + 1);
  });
  fc.assert(property, { numRuns: 5000 });
});
