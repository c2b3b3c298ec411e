import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fallsWith } from '../../../src/core/bricks/stack.ts';
import {
  chainReactionAt,
  chainReactionOf,
  fallenAt,
} from '../../../src/days/bricks/stack/chainReaction.ts';
import { dropAt } from '../../../src/days/bricks/stack/drop.ts';
import { heightLeft, HOP } from '../../../src/days/bricks/stack/flight.ts';
import { RUN_LENGTH } from '../../../src/days/bricks/stack/placement.ts';
import { collapseBetween } from '../../../src/days/bricks/state/collapseBetween.ts';
import { sceneWith, solvedOf, stacks } from './stacks.ts';

/** By rank. */
function spans({ stack: { dropOrder, minX, maxX, minY, maxY, minZ, maxZ }, zOf }) {
  return Array.from(dropOrder, (brick: number) => [
    [minX[brick], maxX[brick] + 1],
    [minY[brick], maxY[brick] + 1],
    [zOf(brick), zOf(brick) + maxZ[brick] - minZ[brick] + 1],
  ]);
}

/** A hopping brick may nudge into the one that is landing on it, but no farther than it hops. */
function overlaps(placement) {
  const boxes = spans(placement);
  const slack = HOP + 1e-9;
  const meet = (a, b) =>
    a.every(([low, high], axis) => low < b[axis][1] - slack && b[axis][0] < high - slack);
  return boxes.some((box, at) => boxes.slice(0, at).some((other) => meet(box, other)));
}

const heightsIn = ({ stack, zOf }) => Array.from(stack.settledZ, (_, brick) => zOf(brick));
const share = fc.integer({ min: 0, max: 1000 }).map((thousandths) => thousandths / 1000);

function without({ document }, removed) {
  return solvedOf(document.text.split('\n').toSpliced(removed, 1).join('\n'), [removed]);
}

test('a brick speeds up until it strikes, and then hops once', () => {
  const heights = Array.from({ length: 101 }, (_, at) => heightLeft(6, at / 100));
  const steps = heights.slice(1).map((height, at) => heights[at] - height);
  const strikes = heights.findIndex((height) => height < 1e-9);
  const falling = steps.slice(0, strikes);
  expect(falling).toEqual(falling.toSorted((a, b) => a - b));
  expect(Math.max(...heights.slice(strikes))).toBeCloseTo(HOP);
  expect([heights[0], heights[100]]).toEqual([6, 0]);
});

test('the drop starts on the snapshot and ends on the settled stack', () => {
  fc.assert(
    fc.property(stacks, fc.constantFrom(1, 7.5), ({ result: { stack } }, inFlight) => {
      expect(heightsIn(dropAt(stack, 0, inFlight))).toEqual([...stack.minZ]);
      expect(heightsIn(dropAt(stack, stack.count, inFlight))).toEqual([...stack.settledZ]);
    }),
  );
});

test('no brick passes through another, in play or by steps', () => {
  fc.assert(
    fc.property(stacks, share, ({ result: { stack } }, along) => {
      for (const time of [along * stack.count, Math.floor(along * stack.count)])
        expect(overlaps(dropAt(stack, time))).toBe(false);
    }),
  );
});

test('the runs for some levels hold every brick that reaches into them', () => {
  fc.assert(
    fc.property(stacks, share, share, ({ result: { stack } }, along, up) => {
      const reaction = chainReactionOf(stack, stack.dropOrder[0]);
      const low = Math.ceil(up * stack.snapshotHeight);
      for (const placement of [
        dropAt(stack, along * stack.count),
        chainReactionAt(reaction, along * reaction.length),
      ]) {
        const runs = placement.runsBetween(low, low + 3);
        const missed = spans(placement).filter(
          ([, , [bottom, top]], rank) =>
            top - 1 >= low && bottom <= low + 3 && !runs.includes(rank - (rank % RUN_LENGTH)),
        );
        expect(missed).toEqual([]);
      }
    }),
  );
});

test('a collapse moves exactly the bricks that would fall, and none through another', () => {
  fc.assert(
    fc.property(stacks, fc.nat(), share, (before, choice, moved) => {
      const removed = choice % before.result.stack.count;
      const after = without(before, removed);
      const collapse = collapseBetween(before, after);
      const { stack, fromZ } = collapse;
      for (let brick = 0; brick < stack.count; brick++) {
        const falls = fallsWith(before.result.stack, removed, brick + Number(brick >= removed));
        expect(fromZ[brick] !== stack.settledZ[brick]).toBe(falls);
      }
      expect(overlaps(sceneWith(after, {}, { collapse, moved }).placement)).toBe(false);
    }),
  );
});

test('a chain reaction ends where the input without that line settles, and counts its fallers', () => {
  fc.assert(
    fc.property(stacks, fc.nat(), share, (solved, choice, along) => {
      const { stack } = solved.result;
      const removed = choice % stack.count;
      fc.pre(stack.fallCount[removed] > 0);
      const reaction = chainReactionOf(stack, removed);
      expect(heightsIn(chainReactionAt(reaction, 0))).toEqual([...stack.settledZ]);
      expect(heightsIn(chainReactionAt(reaction, reaction.length))).toEqual(
        [...without(solved, removed).result.stack.settledZ].toSpliced(removed, 0, NaN),
      );
      expect(fallenAt(reaction, 0)).toBe(0);
      expect(fallenAt(reaction, reaction.length)).toBe(stack.fallCount[removed]);
      expect(overlaps(chainReactionAt(reaction, along * reaction.length))).toBe(false);
    }),
  );
});
