import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/core/analyse.ts';
import { PART_1_ENTRY } from '../../../src/core/beams/entries.ts';
import { compareOutput, rightOutput } from '../../../src/core/debug/compare/compare.ts';
import { gridTexts } from '../beams/arbitraries.ts';
import { referenceTrace } from '../beams/reference.ts';
import { referenceBricks } from '../bricks/reference.ts';
import { INPUTS } from './inputs.ts';

describe('an energized map', () => {
  const subject = { entry: PART_1_ENTRY, list: 'settled' };
  const compare = (text, map) => compareOutput(analyse(text), subject, map);
  const HOOK = '..\\\n...\n../\n';

  test('is the reference’s, and differs in just the tiles that are changed', () => {
    fc.assert(
      fc.property(gridTexts(8), fc.nat(), (text, pick) => {
        const rows = text.trimEnd().split('\n');
        const map = rows.map((row) => Array.from(row, () => '.'));
        for (const { row, column } of referenceTrace(rows, PART_1_ENTRY)) map[row][column] = '#';
        const print = () => map.map((row) => `${row.join('')}\n`).join('');
        expect(rightOutput(analyse(text), subject)).toBe(print());
        expect(compare(text, print()).earliest).toBeUndefined();

        const tile = pick % map.flat().length;
        const [row, column] = [Math.floor(tile / map[0].length), tile % map[0].length];
        const wasLit = map[row][column] === '#';
        map[row][column] = wasLit ? '.' : '#';
        const { wrong, extra, earliest } = compare(text, print());
        expect([[...wrong], [...extra]]).toEqual(wasLit ? [[tile], []] : [[], [tile]]);
        expect(earliest.tile).toEqual({ row, column });
      }),
    );
  });

  test('is first wrong along the beam, not in reading order', () => {
    const { earliest, summary } = compare(HOOK, '###\n..#\n..#\n');
    expect(summary).toBe('Your map lacks 2 tiles.');
    expect(earliest.tile).toEqual({ row: 2, column: 1 });
    expect(earliest.note).toContain(
      '/ at row 2, column 2 heading south and should leave it heading west',
    );
  });

  test('traces stray light back to the splitter that it comes from', () => {
    const { earliest } = compare('..-.\n....\n....\n', '####\n#.#.\n###.\n');
    expect(earliest.tile).toEqual({ row: 1, column: 2 });
  });

  test('may have spaces, and other output around it', () => {
    const { earliest, notices } = compare(HOOK, 'Map:\r\n# # #\r\n. . #\r\n# # #\r\n\r\nPart 1: 7');
    expect(earliest).toBeUndefined();
    expect(notices).toEqual(['Skipped 2 lines of other text.']);
  });

  test.each([
    ['###\n.x#\n###', /row of # and \./, 2],
    ['###\n\n.#\n###', /2 tiles.*3 wide/, 3],
    ['###\n..#', /2 rows.*has 3/, undefined],
    [HOOK.replaceAll('.', '-'), /row of # and \./, 1],
  ])('is refused with cause and line when it is %j', (map, message, line) => {
    expect(() => compare(HOOK, map)).toThrow(
      expect.objectContaining({ line, message: expect.stringMatching(message) }),
    );
  });
});

describe('a list about bricks', () => {
  const text = INPUTS[22][1];
  const analysis = analyse(text);
  const reference = referenceBricks(text);
  const counts = reference.falling.map((bricks) => bricks.length);
  const settled = rightOutput(analysis, { list: 'settled' }).trimEnd().split('\n');
  const compare = (list, lines) => compareOutput(analysis, { list }, lines.join('\n'));
  const [lower, higher] = [5, 20].map((z) => reference.settledZ.indexOf(z));
  const raise = (line) => line.replace(/\d+(?=~|$)/g, (z) => String(Number(z) + 500));

  test('is the reference’s', () => {
    expect(settled.map((line) => Number(line.split(/[,~]/)[2]))).toEqual(reference.settledZ);
    expect(rightOutput(analysis, { list: 'falls' })).toBe(`${counts.join('\n')}\n`);
  });

  test('may give settled bricks in any order and notation', () => {
    const printed = settled
      .toSorted()
      .map((line) => line.replace(/(.*)~(.*)/, 'Brick { end1: ($2), end2: ($1) }'));
    expect(compare('settled', printed).summary).toContain(
      'Every brick has settled in the right place',
    );
  });

  test('leads to the lowest misplaced brick', () => {
    const printed = settled.map((line, brick) =>
      [lower, higher].includes(brick) ? raise(line) : line,
    );
    const { wrong, earliest } = compare('settled', printed.toReversed());
    expect([...wrong]).toEqual([lower, higher]);
    expect(earliest.brick).toBe(lower);
    expect(earliest.note).toMatch(/should land at z = 5\b.*has it at z = 505/);
  });

  test('tells of a brick that is lacking or listed twice', () => {
    expect(compare('settled', settled.toSpliced(lower, 1)).earliest.note).toContain(
      'does not have it',
    );
    expect(compare('settled', [...settled, settled[0]]).summary).toContain('line 301');
  });

  test.each([
    ['in file order', counts],
    ['in file order', [JSON.stringify(counts)]],
    [
      'in drop order',
      [...analysis.stack.dropOrder].map((brick, turn) => `${turn}: ${counts[brick]}`),
    ],
    ['by settled position', settled.map((line, brick) => `${line} -> ${counts[brick]}`).toSorted()],
    ['in file order', [...counts, 'Part 2: 1234']],
  ])('may give fall counts %s', (how, printed) => {
    const { wrong, notices } = compare('falls', printed);
    expect(wrong).toHaveLength(0);
    expect(notices.at(-1)).toContain(how);
  });

  test('leads to the lowest brick with a wrong count', () => {
    const { wrong, earliest } = compare('falls', counts.with(higher, 9999).with(lower, 8888));
    expect(wrong).toHaveLength(2);
    expect(earliest).toEqual({
      brick: lower,
      note: expect.stringContaining('Your list has 8888.'),
    });
  });

  test('is refused when counts are lacking', () => {
    expect(() => compare('falls', counts.slice(1))).toThrow('Found 299 lines for 300 bricks');
  });
});
