import { sort, sum } from 'd3-array';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/core/analyse.ts';
import { PART_1_ENTRY } from '../../../src/core/beams/entries.ts';
import { compareOutput, rightOutput } from '../../../src/core/debug/compare/compare.ts';
import { sampleText } from '../../../src/core/samples.ts';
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
    ['###.\n..#.\n###.', /1 column too many, on the right\. The line ending.*rest is right/],
    ['####\n...#\n.###', /1 column too many, on the left\. The beam’s start.*rest is right/],
    ['###\n..#\n.##\n...', /1 row too many, at the bottom\. The final newline.*rest lacks 1 tile/],
    ['.....\n.###.\n...#.\n.###.\n.....', /border round the grid.*rest is right/],
  ])('names what is too much in %j', (map, summary) => {
    expect(compare(HOOK, map).summary).toMatch(summary);
  });

  test.each([
    ['###\n.x#\n###', /row of # and \./, 2],
    ['###\n\n.#\n###', /2 tiles.*3 wide/, 3],
    ['###\n..#', /2 rows.*has 3.*one row early/, undefined],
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

  const { stack } = analysis;
  const bricks = counts.map((_, brick) => brick);
  const sorted = (...keys) => sort(bricks, ...keys.map((key) => (brick) => key[brick]));
  const scrambled = bricks.map((brick) => (brick * 7919) % 1009);
  const ORDERS = {
    'by z, x and y': sorted(stack.minZ, stack.minX, stack.minY),
    'by top': sorted(stack.maxZ),
    'by an unstable sort': sorted(stack.minZ, scrambled),
    'by middle': sorted(
      stack.minZ.map((z, brick) => z + stack.maxZ[brick]),
      scrambled,
    ),
    'as a hash set keeps them': sorted(scrambled),
  };

  describe.each(Object.entries(ORDERS))('of counts %s', (_, order) => {
    const NOTATIONS = [(count) => count, (count, turn) => `${turn}: ${count}`];

    test.each(NOTATIONS)('is called right', (print) => {
      const { wrong, summary } = compare(
        'falls',
        order.map((brick, turn) => print(counts[brick], turn)),
      );
      expect(summary).toContain('Every fall count is right');
      expect(wrong).toHaveLength(0);
    });

    test('has only spoilt counts blamed', () => {
      fc.assert(
        fc.property(
          fc.subarray(bricks, { minLength: 1 }),
          fc.constantFrom(...NOTATIONS),
          (spoilt, print) => {
            const theirs = counts.map(
              (count, brick) => count + (spoilt.includes(brick) ? 1000 : 0),
            );
            const { wrong, summary } = compare(
              'falls',
              order.map((brick, turn) => print(theirs[brick], turn)),
            );
            expect(summary).toContain(` ${spoilt.length} of 300`);
            expect(spoilt).toEqual(expect.arrayContaining([...wrong]));
          },
        ),
        { numRuns: 20 },
      );
    });
  });

  test('follows a bug that changes many counts, but only in an order that shows', () => {
    const capped = counts.map((count) => Math.min(count, 1));
    const changed = bricks.filter((brick) => counts[brick] > 1);
    expect([...compare('falls', capped).wrong]).toEqual(changed);
    const hashed = compare(
      'falls',
      sorted(scrambled).map((brick) => capped[brick]),
    );
    expect(hashed.notices.at(-1)).toContain('does not show which count is whose');
    expect(hashed.yours).toBeUndefined();
  });

  test('names a count that includes the removed brick', () => {
    expect(
      compare(
        'falls',
        counts.map((count) => count + 1),
      ).summary,
    ).toContain('1 too high');
  });

  describe('of the example', () => {
    const example = analyse(sampleText(22, 'example'));
    const check = (list, output) => compareOutput(example, { list }, output);
    const FALLS = [6, 0, 0, 0, 0, 1, 0];
    const ENDS = rightOutput(example, { list: 'settled' })
      .trim()
      .split('\n')
      .map((line) => line.split(/[,~]/));
    const named = ([x1, y1, z1, x2, y2, z2], id) =>
      `Brick(id=${id}, x1=${x1}, x2=${x2}, y1=${y1}, y2=${y2}, z1=${z1}, z2=${z2})`;
    const NOTATIONS = {
      dictionary: (falls) =>
        `{${falls
          .map((count, id) => `${id}: ${count}`)
          .toReversed()
          .join(', ')}}`,
      map: (falls) =>
        `Map(7) {\n${falls.map((count, id) => `  ${id + 1} => ${count}`).join(',\n')}\n}`,
      letters: (falls) =>
        falls
          .map((count, id) => `${'ABCDEFG'[id]}: ${count} fall`)
          .toReversed()
          .join('\n'),
      sentences: (falls) =>
        `Read 7 bricks\n${falls.map((count, id) => `Result for brick ${id}: ${count} would fall`).join('\n')}\ntook 3 ms`,
      objects: (falls) =>
        falls
          .map((count, id) => `${named(ENDS[id], id)} ${count}`)
          .toReversed()
          .join('\n'),
      'a total': (falls) => [...falls, sum(falls)].join('\n'),
      'both answers': (falls) => `[${falls.join(', ')}]\n5\n${sum(falls)}`,
      'one line': (falls) => [...falls, sum(falls)].join(' '),
    };

    test.each(Object.entries(NOTATIONS))('may give counts with %s', (_, print) => {
      expect(check('falls', print(FALLS)).summary).toBe(
        'Every fall count is right. Part 2 is their sum.',
      );
      const { wrong, yours } = check('falls', print(FALLS.with(5, 4)));
      expect([...wrong]).toEqual([5]);
      expect(yours.values[5]).toBe(4);
    });

    test('is held to its ids', () => {
      expect([...check('falls', NOTATIONS.letters([0, 0, 0, 6, 0, 1, 0])).wrong]).toEqual([0, 3]);
    });

    test.each([ENDS.map(named).join('\n'), `[${ENDS.map(named).join(', ')}]\n5`])(
      'may give settled bricks as objects',
      (output) => {
        expect(check('settled', output).summary).toContain('Every brick has settled');
      },
    );
  });

  test('never quotes another brick with the same footprint', () => {
    const pile = analyse(
      '0,0,2~0,0,2\n0,0,4~0,0,4\n0,0,6~0,0,6\n2,0,1~2,0,1\n4,0,1~4,0,1\n6,0,1~6,0,1',
    );
    const tooHigh = [
      '0,0,2~0,0,2',
      '0,0,3~0,0,3',
      '0,0,4~0,0,4',
      '2,0,1~2,0,1',
      '4,0,1~4,0,1',
      '6,0,1~6,0,1',
    ];
    const noteFor = (lines) =>
      compareOutput(pile, { list: 'settled' }, lines.join('\n')).earliest.note;
    expect(noteFor(tooHigh)).toContain('Line 1 of your list has it at z = 2');
    expect(noteFor([2, 4, 0, 3, 1, 5].map((at) => tooHigh[at]))).toContain(
      'does not have it there',
    );
  });

  test('is refused when counts are lacking', () => {
    expect(() => compare('falls', counts.slice(1))).toThrow('Found 299 lines for 300 bricks');
  });
});
