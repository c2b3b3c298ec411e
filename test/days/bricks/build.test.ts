import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatBlock, blockFromTo } from '../../../src/days/bricks/build/block.ts';
import { chainReactionText } from '../../../src/days/bricks/build/chainReactionText.ts';
import { clearOf, landingOf } from '../../../src/days/bricks/build/placing.ts';
import { AXES } from '../../../src/days/bricks/stack/scene.ts';
import { brickTexts } from '../../core/bricks/arbitraries.ts';
import { referenceBricks } from '../../core/bricks/reference.ts';
import { solvedOf } from './stacks.ts';

const blocks = fc.record({
  x: fc.integer({ min: -1, max: 4 }),
  y: fc.integer({ min: -1, max: 4 }),
  z: fc.integer({ min: 1, max: 30 }),
  axis: fc.constantFrom(...AXES),
  length: fc.integer({ min: 1, max: 5 }),
});

describe('placing a block', () => {
  it('raises it just clear of the others, and shows where the rules land it', () => {
    fc.assert(
      fc.property(brickTexts(25), blocks, fc.nat(), (text, near, pick) => {
        const { stack } = solvedOf(text).result;
        const brick = pick % (stack.count + 1);
        const wanted = { ...near, x: near.x + stack.originX, y: near.y + stack.originY };
        const settleWith = (block) => {
          const lines = text.trim().split('\n');
          lines[brick] = formatBlock(block);
          return referenceBricks(lines.join('\n'));
        };
        const clear = clearOf(stack, brick, wanted);
        expect(landingOf(stack, brick, clear)).toEqual({
          ...wanted,
          z: settleWith(clear).settledZ[brick],
        });
        for (let z = wanted.z; z < clear.z; z++)
          expect(() => settleWith({ ...wanted, z })).toThrow('overlap');
      }),
    );
  });

  it('follows a drag along its longer side, in either direction', () => {
    const from = { x: 3, y: 3, z: 2 };
    expect(formatBlock(blockFromTo(from, { x: 1, y: 4 }))).toBe('1,3,2~3,3,2');
    expect(formatBlock(blockFromTo(from, { x: 2, y: 6 }))).toBe('3,3,2~3,6,2');
    expect(formatBlock(blockFromTo(from, from))).toBe('3,3,2~3,3,2');
  });
});

it('keeps a chain reaction as a pile that stands on its first brick', () => {
  fc.assert(
    fc.property(brickTexts(25), fc.nat(), (text, pick) => {
      const { stack } = solvedOf(text).result;
      const brick = pick % stack.count;
      const falling = referenceBricks(text).falling[brick];
      const kept = referenceBricks(chainReactionText(stack, brick));
      const first = falling.filter((other) => other < brick).length;
      expect(kept.settledZ).toHaveLength(falling.length + 1);
      expect(kept.falling[first]).toHaveLength(falling.length);
    }),
  );
});
