import { seededDraw, type Draw } from '../random.ts';

interface StackRecipe {
  count: number;
  width: number;
  depth: number;
  seed: number;
  /** Bricks for each one in the same space of a real input. */
  density?: number;
}

// Running percentages, as measured on real inputs: lengths 1 to 5, then along x, y and z.
const LENGTH_SHARES = [2, 25, 75, 98, 100];
const AXIS_SHARES = [45, 90, 100];
/** A real snapshot has about one brick for every 24 cubes of space. */
const CUBES_PER_BRICK = 24;

/**
 * A look-alike of a real input. Links name samples by seed, so the text for a recipe must never
 * change.
 */
export function generateBricks({ count, width, depth, seed, density = 1 }: StackRecipe): string {
  const draw = seededDraw(seed);
  const columnTop = new Int32Array(width * depth);
  const lines: string[] = [];
  for (let brick = 0; brick < count; brick++) {
    const lowestZ = 1 + Math.floor((brick * CUBES_PER_BRICK) / (width * depth * density));
    const line = placeBrick(draw, columnTop, width, lowestZ);
    // Shuffles as it goes: the new line swaps with any line so far.
    const slot = draw(brick + 1);
    lines.push(lines[slot]);
    lines[slot] = line;
  }
  lines.push('');
  return lines.join('\n');
}

function placeBrick(draw: Draw, columnTop: Int32Array, width: number, lowestZ: number): string {
  const depth = columnTop.length / width;
  const extent = pick(draw, LENGTH_SHARES);
  const axis = pick(draw, AXIS_SHARES);
  const dx = axis === 0 ? Math.min(extent, width - 1) : 0;
  const dy = axis === 1 ? Math.min(extent, depth - 1) : 0;
  const dz = axis === 2 ? extent : 0;
  const x = draw(width - dx);
  const y = draw(depth - dy);
  const first = y * width + x;
  const last = first + dy * width + dx;
  const step = dx > 0 ? 1 : width;
  let z = lowestZ;
  for (let column = first; column <= last; column += step) z = Math.max(z, columnTop[column] + 1);
  for (let column = first; column <= last; column += step) columnTop[column] = z + dz;
  return [[x, y, z].join(), [x + dx, y + dy, z + dz].join()].join('~');
}

function pick(draw: Draw, runningShares: number[]): number {
  const percent = draw(100);
  return runningShares.findIndex((share) => percent < share);
}
