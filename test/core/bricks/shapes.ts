import { generateBricks } from '../../../src/core/bricks/generate.ts';

const brick = (x: number, y: number, z: number, dx = 0, dy = 0, dz = 0) =>
  `${x},${y},${z}~${x + dx},${y + dy},${z + dz}\n`;

const build = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join('');

/** Awkward day 22 inputs, by number of bricks. Each stays within the limits up to 1,000,000. */
export const BRICK_SHAPES: Record<string, (count: number) => string> = {
  'look-alike': (count) => generateBricks({ count, width: 10, depth: 10, seed: 1 }),

  'one tall column': (count) => build(count, (index) => brick(0, 0, 2 * (count - index))),

  // The pillars pass behind the bridges, so the supporters of each bridge meet only at the ground.
  'two bridged pillars': (count) =>
    build(count, (index) => {
      const z = 1 + 3 * Math.floor(index / 5);
      const part = index % 5;
      if (part < 2) return brick(2 * part, 0, z, 0, 1);
      return part < 4 ? brick(2 * (part - 2), 0, z + 1, 0, 0, 1) : brick(0, 1, z + 1, 2);
    }),

  'huge z': (count) =>
    build(count, (index) => {
      const z = 1e9 - ((index * 7919) % count) * Math.floor(1e9 / count);
      return brick(index % 7, index % 5, z, index % 3);
    }),

  'wide flat pile': (count) => {
    const side = Math.ceil(Math.sqrt(count));
    return build(count, (index) => brick(4 * (index % side), 4 * Math.floor(index / side), 3, 2));
  },

  // Layers cross, so every brick rests on all fifty below it.
  'long bricks': (count) =>
    build(count, (index) => {
      const z = 1 + Math.floor(index / 50);
      return z % 2 ? brick(0, index % 50, z, 49) : brick(index % 50, 0, z, 0, 49);
    }),

  'far from the origin': (count) =>
    build(count, (index) => brick(5e9 + (index % 7), -3e9 - (index % 5), index + 1, index % 3)),
};
