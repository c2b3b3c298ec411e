import fc from 'fast-check';

const upTo = (max: number) => fc.integer({ min: 0, max });
const origin = fc.constantFrom(0, 0, 0, 8, -2, 998, 2 ** 31 - 2, -(2 ** 40));

/** Valid clean inputs: crowded, in any order, with either end first, anywhere on the plane. */
export function brickTexts(maxLength: number) {
  const brick = fc.record({
    low: fc.tuple(upTo(3), upTo(3), fc.integer({ min: 1, max: 2 * maxLength })),
    axis: upTo(2),
    extent: upTo(3),
    isReversed: fc.boolean(),
  });
  const bricks = fc.array(brick, { minLength: 1, maxLength, size: 'max' });
  return fc.tuple(bricks, origin, origin).map(([candidates, originX, originY]) => {
    const taken = new Set<string>();
    let text = '';
    for (const { low, axis, extent, isReversed } of candidates) {
      const start = [low[0] + originX, low[1] + originY, low[2]];
      const cubes = Array.from({ length: extent + 1 }, (_, step) =>
        start.with(axis, start[axis] + step).join(),
      );
      if (cubes.some((cube) => taken.has(cube))) continue;
      for (const cube of cubes) taken.add(cube);
      if (isReversed) cubes.reverse();
      text += `${cubes[0]}~${cubes[extent]}\n`;
    }
    return text;
  });
}
