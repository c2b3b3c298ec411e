import { cross, min, range, sort } from 'd3-array';
import { high, low, reach, remap, writeBricks, X, Y, Z, type BrickEnds } from '../bricks/brick.ts';
import { drop } from '../bricks/model.ts';
import { divide, pairsOf, without, type Cut, type Cuts } from './cuts.ts';

const AXES = [X, Y, Z];
/** Beyond this many bricks, cuts that try every pair cost too many runs. */
const FEW_BRICKS = 16;

/** Bricks only ever move towards the origin, so they stay on a footprint that a program takes. */
export function brickCuts(start: BrickEnds[]): Cuts<BrickEnds[]> {
  return {
    start,
    write: writeBricks,
    size: (bricks) => bricks.length,
    coarse: (pieces) => [dropLayers(pieces)],
    fine: [closeGaps, letFall, removeSlices, dropPairs, shortenBricks, moveBricks],
  };
}

/** Bricks of like height go together, which leaves the rest of the pile much as it was. */
function dropLayers(pieces: number): Cut<BrickEnds[]> {
  return (bricks) => {
    const upwards = sort(bricks, (brick) => low(brick, Z));
    return divide(upwards, pieces).map((layer) => () => without(bricks, layer));
  };
}

const dropPairs: Cut<BrickEnds[]> = (bricks) =>
  bricks.length > FEW_BRICKS ? [] : pairsOf(bricks).map((pair) => () => without(bricks, pair));

function origin(axis: number): number {
  return axis === Z ? 1 : 0;
}

/** The coordinates along an axis at which some brick ends. */
function stops(bricks: BrickEnds[], axis: number): number[] {
  return sort(new Set(bricks.flat().map((end) => end[axis])));
}

/** Pulls everything from each stop on towards the stop before: all the way, or by ever less. */
const closeGaps: Cut<BrickEnds[]> = (bricks) =>
  AXES.flatMap((axis) => {
    const all = stops(bricks, axis);
    const start = Math.min(origin(axis), all[0]);
    const packed = (): BrickEnds[] =>
      bricks.map((brick) => remap(brick, axis, (at) => start + all.indexOf(at)));
    const narrowed = all.flatMap((stop, index) =>
      halvings(stop - (index === 0 ? start : all[index - 1] + 1)).map(
        (step) => () =>
          bricks.map((brick) => remap(brick, axis, (at) => (at < stop ? at : at - step))),
      ),
    );
    return narrowed.length > 0 ? [packed, ...narrowed] : [];
  });

function halvings(distance: number): number[] {
  return distance < 1 ? [] : [distance, ...halvings(Math.floor(distance / 2))];
}

const letFall: Cut<BrickEnds[]> = (bricks) => {
  const pile = sort(drop(bricks), ({ index }) => index);
  if (pile.every(({ brick, bottom }) => low(brick, Z) === bottom)) return [];
  return [
    () => pile.map(({ brick, bottom }) => remap(brick, Z, (z) => z - low(brick, Z) + bottom)),
  ];
};

/** Takes out a slice one cube thick, with the bricks inside it, and closes the gap. */
const removeSlices: Cut<BrickEnds[]> = (bricks) =>
  AXES.flatMap((axis) =>
    stops(bricks, axis).map(
      (slice) => () =>
        bricks
          .filter((brick) => low(brick, axis) !== slice || high(brick, axis) !== slice)
          .map((brick) => {
            const top = high(brick, axis);
            return remap(brick, axis, (at) =>
              at > slice || (at === slice && at === top) ? at - 1 : at,
            );
          }),
    ),
  );

const shortenBricks: Cut<BrickEnds[]> = (bricks) =>
  cross(range(bricks.length), AXES).flatMap(([index, axis]) => {
    const brick = bricks[index];
    const [from, to] = [low(brick, axis), high(brick, axis)];
    return halvings(reach(brick, axis)).flatMap((step) => [
      () =>
        bricks.with(
          index,
          remap(brick, axis, (at) => Math.min(at, to - step)),
        ),
      () =>
        bricks.with(
          index,
          remap(brick, axis, (at) => Math.max(at, from + step)),
        ),
    ]);
  });

const moveBricks: Cut<BrickEnds[]> = (bricks) =>
  AXES.flatMap((axis) => {
    const lowest = min(bricks, (brick) => low(brick, axis))!;
    return bricks.flatMap((brick, index) =>
      low(brick, axis) > lowest
        ? [
            () =>
              bricks.with(
                index,
                remap(brick, axis, (at) => at - 1),
              ),
          ]
        : [],
    );
  });
