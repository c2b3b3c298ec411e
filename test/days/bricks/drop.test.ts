import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  heightAt,
  momentAt,
  RUN_LENGTH,
  runsBetween,
} from '../../../src/days/bricks/stack/drop.ts';
import { collapseBetween } from '../../../src/days/bricks/state/collapseBetween.ts';
import { fallsWith } from '../../../src/core/bricks/stack.ts';
import { solvedOf, stacks } from './stacks.ts';

function spans(moment) {
  const { dropOrder, minX, maxX, minY, maxY, minZ, maxZ } = moment.stack;
  return Array.from(dropOrder, (brick: number, rank) => {
    const z = heightAt(moment, rank);
    return [
      [minX[brick], maxX[brick] + 1],
      [minY[brick], maxY[brick] + 1],
      [z, z + maxZ[brick] - minZ[brick] + 1],
    ];
  });
}

function overlaps(moment) {
  const boxes = spans(moment);
  const meet = (a, b) =>
    a.every(([low, high], axis) => low < b[axis][1] - 1e-9 && b[axis][0] < high - 1e-9);
  return boxes.some((box, at) => boxes.slice(0, at).some((other) => meet(box, other)));
}

const share = fc.double({ min: 0, max: 1, noNaN: true });

test('the drop starts on the snapshot and ends on the settled stack', () => {
  fc.assert(
    fc.property(stacks, fc.boolean(), ({ result: { stack } }, playing) => {
      const heights = (time) =>
        stack.dropOrder.map((_, rank) => heightAt(momentAt(stack, time, playing), rank));
      expect(heights(0)).toEqual(stack.dropOrder.map((brick) => stack.minZ[brick]));
      expect(heights(stack.count)).toEqual(stack.dropOrder.map((brick) => stack.settledZ[brick]));
    }),
  );
});

test('no brick passes through another, in play or by steps', () => {
  fc.assert(
    fc.property(stacks, share, ({ result: { stack } }, along) => {
      for (const time of [along * stack.count, Math.floor(along * stack.count)])
        expect(overlaps(momentAt(stack, time))).toBe(false);
    }),
  );
});

test('the runs for some levels hold every brick that reaches into them', () => {
  fc.assert(
    fc.property(stacks, share, share, ({ result: { stack } }, along, up) => {
      const moment = momentAt(stack, along * stack.count);
      const low = Math.ceil(up * stack.snapshotHeight);
      const runs = runsBetween(moment, low, low + 3);
      const missed = spans(moment).filter(
        ([, , [bottom, top]], rank) =>
          top - 1 >= low && bottom <= low + 3 && !runs.includes(rank - (rank % RUN_LENGTH)),
      );
      expect(missed).toEqual([]);
    }),
  );
});

test('a collapse moves exactly the bricks that would fall, and none through another', () => {
  fc.assert(
    fc.property(stacks, fc.nat(), share, (before, choice, moved) => {
      const { count } = before.result.stack;
      const removed = choice % count;
      const after = solvedOf(before.document.text.split('\n').toSpliced(removed, 1).join('\n'), [
        removed,
      ]);
      const collapse = collapseBetween(before, after);
      const { stack, fromZ } = collapse;
      for (let brick = 0; brick < stack.count; brick++) {
        const falls = fallsWith(before.result.stack, removed, brick + Number(brick >= removed));
        expect(fromZ[brick] !== stack.settledZ[brick]).toBe(falls);
      }
      expect(overlaps({ ...momentAt(stack, stack.count), collapse: { ...collapse, moved } })).toBe(
        false,
      );
    }),
  );
});
