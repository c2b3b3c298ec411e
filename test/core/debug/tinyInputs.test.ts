import { describe, expect, test } from 'vitest';
import { DAYS } from '../../../src/core/days.ts';
import { CATALOGUES, openCase } from '../../../src/core/debug/catalogue.ts';
import { explainAnswer } from '../../../src/core/debug/explain.ts';
import { PARTS } from '../../../src/core/debug/mistake.ts';
import { tinyPack } from '../../../src/core/debug/pack.ts';
import { solve } from '../../../src/core/index.ts';
import { sampleText } from '../../../src/core/samples.ts';
import { INPUTS } from './inputs.ts';

const TURNS = {
  '/': ([down, right]) => [[-right, -down]],
  '\\': ([down, right]) => [[right, down]],
  '|': ([down, right]) =>
    right
      ? [
          [1, 0],
          [-1, 0],
        ]
      : [[down, right]],
  '-': ([down, right]) =>
    down
      ? [
          [0, 1],
          [0, -1],
        ]
      : [[down, right]],
};

/** Day 16 from rows of text, so that what is wrong with the rows has its real effect. */
function plainProgram(rows, part, stepLimit = Infinity) {
  const [height, width] = [rows.length, rows[0].length];
  function count(start) {
    const [lit, seen] = [new Set(), new Set()];
    for (let beams = [start], step = 0; beams.length > 0 && step < stepLimit; step++) {
      beams = beams.flatMap(([row, column, ...heading]) => {
        const key = [row, column, heading].join();
        if (row < 0 || row >= height || column < 0 || column >= width || seen.has(key)) return [];
        seen.add(key);
        lit.add([row, column].join());
        const onward = TURNS[rows[row][column]]?.(heading) ?? [heading];
        return onward.map(([down, right]) => [row + down, column + right, down, right]);
      });
    }
    return lit.size;
  }
  const starts = [
    ...rows.flatMap((_, row) => [
      [row, 0, 0, 1],
      [row, width - 1, 0, -1],
    ]),
    ...rows[0].split('').flatMap((_, column) => [
      [0, column, 1, 0],
      [height - 1, column, -1, 0],
    ]),
  ];
  return part === 1 ? count(starts[0]) : Math.max(...starts.map(count));
}

const withoutFinalNewline = (text) => text.replace(/\r?\n$/, '');

describe.each(PARTS)('a real program with the bug fails the offered input, in part %i', (part) => {
  test.each([
    ['crlf', (text) => plainProgram(withoutFinalNewline(text).split('\n'), part)],
    ['bom', (text) => plainProgram(withoutFinalNewline(text).split(/\r?\n/), part)],
    ['trailing-blank-line', (text) => plainProgram(text.split('\n'), part)],
    ['endless-loop', (text) => plainProgram(text.trim().split('\n'), part, 5)],
  ])('%s', (id, program) => {
    const { ways } = CATALOGUES[16].mistakes.find((mistake) => mistake.id === id);
    const { cleanText, model } = INPUTS[16]
      .map((text) => openCase(text, part))
      .find(({ model, right }) => model.answer(ways[0]) !== right);
    const matches = explainAnswer(cleanText, part, model.answer(ways[0]));
    const { text, right, wrong, first, asFile } = matches.find((match) => match.id === id).example;

    expect(program(text)).not.toBe(right);
    expect(program(text)).toBe(wrong);
    expect(asFile).toBe(id !== 'endless-loop');
    expect(first).toMatch(asFile ? /as a file/ : /limit to 5/);
  });
});

describe.each(DAYS)('on day %i', (day) => {
  const { mistakes, pack, isTiny, familyOf } = CATALOGUES[day];

  test.each(PARTS)('the pack catches every way that can spoil part %i', (part) => {
    const spoils =
      (way) =>
      ({ model, right }) =>
        model.answer(way, right) !== right;
    const large = INPUTS[day].slice(0, 12).map((text) => openCase(text, part));
    const tiny = tinyPack(day, part);
    for (const { id, title, ways, special } of mistakes) {
      const offered = tiny.filter(({ catches }) => catches.some((each) => each.title === title));
      const cases = offered.map(({ text }) => openCase(text, part));
      for (const way of special?.way ? [special.way] : ways) {
        if (large.some(spoils(way)))
          expect(cases.some(spoils(way)), `${id}, ${way.how}`).toBe(true);
      }
    }
    for (const { text, right } of tiny) expect(solve(text)[`part${part}`]).toBe(right);
    expect(tiny.length).toBeLessThanOrEqual(10);
    expect(pack.every(isTiny)).toBe(true);
  });

  test('generated inputs are valid, tiny and in the habits of a real input', () => {
    const family = familyOf(sampleText(day, 'real-size'));
    for (let seed = 0; seed < 200; seed++) {
      const text = family.adopt(family.tiny(seed));
      expect([solve(text).day, isTiny(text)]).toEqual([day, true]);
    }
  });
});

test('inputs that break a habit of the user’s own are not adopted', () => {
  const [grids, piles] = DAYS.map((day) => CATALOGUES[day].familyOf(sampleText(day, 'real-size')));
  expect(grids.adopt('\\..\n...\n')).toBeUndefined();
  expect(grids.adopt('.|\n..\n')).toBe('\\|\n..\n');
  expect(piles.adopt('1,0,1~0,0,1\n0,0,2~0,0,2\n')).toBeUndefined();
  expect(piles.adopt('10,0,1~10,0,1\n0,0,2~0,0,2\n')).toBeUndefined();
  expect(piles.adopt('0,0,4~0,0,4\n0,0,6~0,0,6\n')).toBe('0,0,1~0,0,1\n0,0,3~0,0,3\n');
});
