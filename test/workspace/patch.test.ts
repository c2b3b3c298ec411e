import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from '../../src/workspace/patch.ts';
import { firstRevision, revise, textOfRevision } from '../../src/workspace/revision.ts';

const text = fc.string({ unit: fc.constantFrom('.', '/', '\n') });

test('a diff turns one text into the other', () => {
  fc.assert(fc.property(text, text, (from, to) => applyPatch(from, diff(from, to)) === to));
});

test('a diff holds only what changed', () => {
  expect(diff('...\n...\n', '...\n./.\n')).toEqual({ start: 5, length: 1, text: '/' });
});

test('a revision has the text that its patches give one after the other', () => {
  const original = './\n'.repeat(1000);
  const patch = fc.record({ start: fc.nat(40), length: fc.nat(8), text });
  const holds = (patches) => {
    const revision = patches.reduce(revise, firstRevision(original));
    expect(textOfRevision(revision)).toBe(patches.reduce(applyPatch, original));
    expect(revision.original.text).toBe(original);
  };
  fc.assert(fc.property(fc.array(patch), holds), { numRuns: 500 });
});

test('far-apart edits stay small, and one taken back leaves nothing', () => {
  const patches = [
    { start: 0, length: 1, text: '/' },
    { start: 999, length: 1, text: '|' },
    { start: 500, length: 1, text: '-' },
  ];
  const edited = patches.reduce(revise, firstRevision('.'.repeat(1000)));
  expect(revise(edited, { ...patches[2], text: '.' }).changes).toEqual(patches.slice(0, 2));
});
