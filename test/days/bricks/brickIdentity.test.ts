import fc from 'fast-check';
import { expect, test } from 'vitest';
import { brickWith, identityOf } from '../../../src/days/bricks/state/brickIdentity.ts';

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
