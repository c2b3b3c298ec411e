import { expect, test } from 'vitest';
import { DAYS } from '../../src/core/days.ts';
import { PUZZLES } from '../../src/core/puzzles.ts';
import { withScratch } from '../../src/core/Scratch.ts';

test.each(DAYS)('day %i does not depend on what was left in its memory', (day) => {
  const { samples, solve, analyse } = PUZZLES[day];
  for (const text of [samples.example(), samples['real-size']()]) {
    withScratch((scratch) => scratch.ints(200_000).fill(0x7f7f7f7f).length);
    expect(solve(text)).toEqual(analyse(text).answers);
  }
});

test.each(DAYS)('day %i leaves alone the memory that someone else holds', (day) => {
  const { samples, solve } = PUZZLES[day];
  withScratch((scratch) => {
    const held = scratch.ints(1000).fill(7);
    solve(samples.example());
    expect(new Set(held)).toEqual(new Set([7]));
  });
});

test.each(DAYS)('an analysis of day %i can be finished after other work', (day) => {
  const { samples, solve, analyse } = PUZZLES[day];
  const whole = analyse(samples.example()).finish();
  const { finish } = analyse(samples.example());
  solve(samples['real-size']());
  analyse(samples['real-size']()).finish();
  expect(finish()).toEqual(whole);
});
