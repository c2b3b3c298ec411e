import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff, invertPatch } from '../../src/workspace/patch.ts';

const text = fc.string({ unit: fc.constantFrom('.', '/', '\n') });

test('a diff turns one text into the other, and its inverse turns it back', () => {
  fc.assert(
    fc.property(text, text, (from, to) => {
      const patch = diff(from, to);
      expect(applyPatch(from, patch)).toBe(to);
      expect(applyPatch(to, invertPatch(from, patch))).toBe(from);
    }),
  );
});

test('a diff holds only what changed', () => {
  expect(diff('...\n...\n', '...\n./.\n')).toEqual({ start: 5, length: 1, text: '/' });
});
