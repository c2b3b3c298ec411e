import fc from 'fast-check';
import { expect, test } from 'vitest';
import { letterOf } from '../../../src/days/bricks/names.ts';
import {
  brickWith,
  identityCarriedOver,
  identityOf,
  removedIn,
  selectedIn,
} from '../../../src/days/bricks/state/brickIdentity.ts';
import { removedAfterTyping } from '../../../src/days/bricks/state/edits.ts';
import { solvedOf, towerOf } from './stacks.ts';

test('bricks keep their identities whichever others are removed', () => {
  const opened = Array.from({ length: 12 }, (_, identity) => identity);
  fc.assert(
    fc.property(fc.subarray(opened), (removed) => {
      const left = opened.filter((identity) => !removed.includes(identity));
      expect(left.map((_, brick) => identityOf(removed, brick))).toEqual(left);
      for (const identity of opened)
        expect(brickWith(removed, identity) ?? -1).toBe(left.indexOf(identity));
    }),
  );
});

test('lines deleted by hand leave the other bricks their identities, until they are typed back', () => {
  const whole = towerOf(12);
  const lines = whole.document.text.split('\n');
  const typed = (before, text) =>
    solvedOf(text, removedAfterTyping(before, text, solvedOf(text).result));
  const shorter = typed(whole, lines.toSpliced(3, 2).join('\n'));
  expect(removedIn(shorter)).toEqual([3, 4]);
  expect(selectedIn(shorter, 7)).toBe(5);
  expect(letterOf(shorter, 5)).toBe('H');
  expect(removedIn(typed(shorter, whole.document.text))).toEqual([]);
});

test('the selection stays on its brick when a line is typed above or below it, or taken out again', () => {
  const whole = towerOf(12);
  const longer = solvedOf(
    whole.document.text.split('\n').toSpliced(3, 0, '9,9,1~9,9,1').join('\n'),
  );
  expect([2, 7].map((each) => identityCarriedOver(whole, longer, each))).toEqual([2, 8]);
  expect([2, 8].map((each) => identityCarriedOver(longer, whole, each))).toEqual([2, 7]);
});
