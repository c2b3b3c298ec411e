import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { entryAt, entryCount } from '../../../src/core/beams/entries.ts';
import { parseGrid } from '../../../src/core/beams/parse.ts';
import { Light } from '../../../src/core/debug/beams/Light.ts';
import { CATALOGUES, openCase } from '../../../src/core/debug/catalogue.ts';
import { explainAnswer } from '../../../src/core/debug/explain.ts';
import { diagnose, InputError, solve } from '../../../src/core/index.ts';
import { gridTexts } from '../beams/arbitraries.ts';
import { referenceGrid } from '../beams/reference.ts';
import { referenceBricks } from '../bricks/reference.ts';
import { INPUTS } from './inputs.ts';

const BEAM_MISTAKES = CATALOGUES[16].mistakes;
const PARTS = [1, 2] as const;
const lines = (text: string) => `${text.replaceAll(' ', '\n')}\n`;
const idsFor = (text, part, answer) => diagnose(text, part, answer).map(({ id }) => id);

const CROSSING = '..\\. ./.\\ .\\/.';
const DIAMOND = '0,7,1~2,7,1 0,7,2~0,7,2 2,7,2~2,7,2 0,7,3~2,7,3';
const UNEVEN_DIAMOND = '0,0,1~2,0,1 0,0,2~0,0,3 2,0,2~2,0,2 2,0,3~2,0,3 0,0,4~2,0,4';
const HALF_HELD = '0,7,1~0,7,1 0,7,2~0,7,2 2,7,1~2,7,2 0,7,3~2,7,3';
const FORK = '1,0,3~1,0,3 0,0,3~0,1,3 0,0,1~0,1,1 0,1,2~0,1,2 0,0,2~1,0,2';
const TWO_PAIRS = '0,0,1~0,0,1 0,0,2~0,0,2 2,0,1~2,0,1 2,0,2~2,0,2';

// Each number is worked out from the description of the mistake, not taken from the model.
test.each([
  ['entry-tile-ignored', '\\... ....', 1, 4],
  ['outside-tile-counted', '..', 1, 3],
  ['headings-counted', CROSSING, 1, 10],
  ['mirrors-swapped', '.\\. ... ./.', 1, 2],
  ['direction-table-slip', '.\\.. .... ./..', 1, 6],
  ['visited-without-direction', CROSSING, 1, 7],
  ['one-new-beam-a-tick', '.\\. |-| ...', 1, 7],
  ['state-kept-between-entries', '.. ..', 2, 4],
  ['corner-tried-one-way', '.. .. ..', 2, 2],
  ['side-missed', '.-. ... ...', 2, 3],
  ['last-row-missed', '\\. .. ..', 1, 2],
  ['assumes-square', '.... ..-.', 1, 2],
  ['crlf', '.. ..', 1, 3],
  ['trailing-blank-line', '\\. ..', 1, 3],
  ['bom', '\\... ....', 1, 3],
  ['endless-loop', '.'.repeat(120), 1, 101],
  ['not-sorted', '0,0,7~2,0,7 0,0,2~0,0,2 2,0,3~2,0,3', 1, 2],
  ['z-sorted-as-text', '0,0,9~0,0,9 2,0,9~2,0,9 0,0,10~2,0,10', 2, 2],
  ['order-changes-after-settling', '0,0,1~0,0,1 0,0,2~1,0,2 0,0,3~0,0,3 3,0,8~3,0,8', 1, 4],
  ['range-end-excluded', '3,4,1~5,4,1 5,4,3~5,4,3', 1, 2],
  ['ground-at-zero', '0,0,1~0,0,1 2,0,4~2,0,4 0,0,6~2,0,6', 1, 2],
  ['vertical-height-lost', '3,3,1~3,3,3 5,3,1~5,3,1 3,3,6~5,3,6', 1, 3],
  ['height-map-takes-bottom', '0,0,1~0,0,2 0,0,3~0,0,3', 1, 2],
  ['crossing-missed', '3,4,1~5,4,1 4,3,4~4,5,4', 1, 2],
  ['supporter-counted-per-cube', '2,2,1~2,4,1 2,2,3~2,4,3', 1, 2],
  ['vertical-supports-itself', '4,4,1~4,4,1 4,4,3~4,4,5', 1, 2],
  ['ends-reversed', '2,0,1~0,0,1 1,0,6~1,0,4', 1, 2],
  ['wide-footprint', '2,0,1~2,0,1 12,0,2~12,0,2 12,0,5~13,0,5', 2, 3],
  ['safe-if-any', '2,5,1~4,5,1 6,5,1~6,5,1 2,5,2~2,5,2 4,5,2~6,5,2', 1, 4],
  ['unsafe-counted', DIAMOND, 1, 1],
  ['chain-counts-all-above', HALF_HELD, 2, 4],
  ['chain-counts-all-above', HALF_HELD, 2, 2],
  ['chain-of-sole-supporters', DIAMOND, 2, 2],
  ['chain-counts-itself', DIAMOND, 2, 7],
  ['chain-counts-itself', DIAMOND, 2, 4],
  ['direct-supports-summed', '0,0,1~0,0,1 0,0,2~0,0,2 0,0,3~0,0,3', 2, 2],
  ['falls-cached-across-removals', FORK, 2, 4],
  ['falls-cached-across-removals', FORK, 2, 6],
  ['chain-by-single-wave', UNEVEN_DIAMOND, 2, 4],
  ['brick-judged-once', UNEVEN_DIAMOND, 2, 4],
  ['ground-bricks-fall', '0,0,1~0,0,1 5,5,1~5,5,1', 2, 2],
  ['ground-bricks-fall', '0,0,1~0,0,1 5,5,1~5,5,1', 2, 1],
  ['equal-counts-collapse', TWO_PAIRS, 2, 1],
  ['brick-count-printed', DIAMOND, 2, 4],
])('%s explains a worked example (%s, part %i: %i)', (id, input, part, answer) => {
  expect(idsFor(lines(input), part, answer)).toContain(id);
});

describe.each([16, 22] as const)('on generated inputs of day %i', (day) => {
  const cases = INPUTS[day].flatMap((text) => PARTS.map((part) => openCase(text, part)));

  test.each(cases[0].catalogue.mistakes)(
    '$id is found, placed and shrunk',
    ({ id, ways, isSweep }) => {
      for (const way of isSweep ? ways.slice(0, 4) : ways) {
        const exposing = cases.find(({ model, right }) => model.answer(way, right) !== right);
        expect(exposing, `an input that exposes "${way.how}"`).toBeDefined();
        const { cleanText, part, model } = exposing;
        const match = explainAnswer(cleanText, part, model.answer(way)).find(
          (each) => each.id === id,
        );

        const { text, right, wrong } = match.example;
        expect(match.spot.note).not.toMatch(/undefined|NaN/);
        expect(right).toBe(solve(text)[`part${part}`]);
        expect(wrong).not.toBe(right);
        expect(text.trimEnd().split('\n').length).toBeLessThanOrEqual(day === 16 ? 4 : 5);
      }
    },
  );
});

describe('the models', () => {
  test('follow light like the reference when nothing is varied', () => {
    fc.assert(
      fc.property(gridTexts(9), (text) => {
        const answers = PARTS.map((part) => openCase(text, part).model.answer({ habits: {} }));
        const { part1, part2 } = referenceGrid(text);
        expect(answers).toEqual([part1, part2]);
      }),
    );
  });

  test('settle bricks like the reference when nothing is varied', () => {
    for (const text of INPUTS[22].slice(0, 3)) {
      const { part1, part2 } = referenceBricks(text);
      expect(PARTS.map((part) => openCase(text, part).model.answer({}))).toEqual([part1, part2]);
    }
  });

  test('lose no best entry by skipping hopeless ones', () => {
    const habits = BEAM_MISTAKES.flatMap(({ ways, special }) =>
      special?.way ? [special.way] : ways,
    )
      .map((way) => way.habits)
      .filter(Boolean);
    const nearby = fc.integer({ min: -3, max: 3 });
    fc.assert(
      fc.property(gridTexts(9), fc.constantFrom(...habits), nearby, (text, habit, offset) => {
        const grid = parseGrid(text);
        const entries = Array.from({ length: entryCount(grid) }, (_, index) =>
          entryAt(grid, index),
        );
        const best = Math.max(...entries.map((entry) => new Light(grid, habit).shine([entry])));
        const target = Math.max(1, best + offset);
        const printed = openCase(text, 2).model.answer({ habits: habit }, target);
        expect(Math.sign(printed - target)).toBe(Math.sign(best - target));
      }),
      { numRuns: 500 },
    );
  });
});

describe('diagnose', () => {
  test('finds nothing for the right answer, even where a mistake gives it by luck', () => {
    expect(diagnose(lines(DIAMOND), 1, 3)).toEqual([]);
  });

  test('finds nothing for a number that no mistake gives', () => {
    for (const answer of [999, -1, 2.5, NaN])
      expect(diagnose(lines(DIAMOND), 2, answer)).toEqual([]);
  });

  test('calls a match weak where it may be chance', () => {
    const text = INPUTS[22][1];
    const tall = INPUTS[22][0];
    const { model } = openCase(tall, 2);
    const weakness = (input, answer) =>
      diagnose(input, 2, answer).map(({ id, weak }) => [id, weak]);
    expect(weakness(text, solve(text).part2 + 300)).toEqual([['chain-counts-itself', false]]);
    expect(weakness(lines(TWO_PAIRS), 6)).toEqual([['chain-counts-itself', true]]);
    const [way] = CATALOGUES[22].mistakes.find(({ id }) => id === 'chain-of-sole-supporters').ways;
    expect(weakness(tall, model.answer(way))).toEqual([
      ['chain-of-sole-supporters', false],
      ['falls-cached-across-removals', false],
      ['brick-judged-once', false],
    ]);
  });

  test('takes untidy text, and refuses bad text and a wrong call', () => {
    expect(idsFor('\uFEFF  \\...\r\n  ....\r\n\r\n', 1, 4)).toContain('entry-tile-ignored');
    expect(() => diagnose('404 Not Found', 1, 3)).toThrow(InputError);
    expect(() => diagnose('..', 3, 3)).toThrow(RangeError);
    expect(() => diagnose('..', 1, '3')).toThrow(TypeError);
  });

  test('copes with any small grid and any number', () => {
    const answers = fc.integer({ min: 0, max: 12 });
    fc.assert(
      fc.property(gridTexts(4), fc.constantFrom(...PARTS), answers, (text, part, answer) => {
        const { width, height } = parseGrid(text);
        for (const { spot, example } of explainAnswer(text, part, answer)) {
          expect(spot.tile.row).toBeLessThan(height);
          expect(spot.tile.column).toBeLessThan(width);
          expect(example.wrong).not.toBe(example.right);
        }
      }),
      { numRuns: 300 },
    );
  });
});

describe('an explanation', () => {
  const matchOf = (id, text, part, answer) =>
    explainAnswer(text, part, answer).find((match) => match.id === id);

  test('points at the tile where the light is first mishandled', () => {
    const { spot } = matchOf('visited-without-direction', lines(CROSSING), 1, 7);
    expect(spot.tile).toEqual({ row: 1, column: 2 });
    expect(spot.note).toBe(
      'Light comes in heading east and should leave heading east. The mistake drops it.',
    );
  });

  test('points at the lowest misplaced brick, and names supporters by their lines as given', () => {
    const { spot } = matchOf('crossing-missed', '\n\n4,3,4~4,5,4\n3,4,1~5,4,1\n', 1, 2);
    expect(spot.brick).toBe(0);
    expect(spot.note).toContain('should land at z = 2, on the brick on line 4');
  });

  test('doubts a match on a small input or close by, and not a distant one on a large input', () => {
    expect(matchOf('brick-count-printed', lines(DIAMOND), 2, 4).doubt).toBeDefined();
    const text = INPUTS[22][1];
    expect(matchOf('chain-counts-itself', text, 2, solve(text).part2 + 300).doubt).toBeUndefined();
    const row = '.'.repeat(500);
    expect(matchOf('outside-tile-counted', row, 1, 501).doubt).toBeDefined();
  });

  test('reports steadily rising progress', () => {
    const fractions = [];
    explainAnswer(INPUTS[16][5], 2, 1, (fraction) => fractions.push(fraction));
    expect(fractions.length).toBeGreaterThan(BEAM_MISTAKES.length);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    expect(fractions.at(-1)).toBeLessThanOrEqual(1);
  });
});
