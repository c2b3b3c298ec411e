import { InputError } from './InputError.ts';

export const LIMITS = {
  /** Bytes of a file, or characters of a string. */
  textSize: 64 * 1024 * 1024,
  tiles: 4096 * 4096,
  bricks: 1_000_000,
  /** Columns from the lowest x to the highest, and likewise for y. */
  footprintSide: 4096,
  /** Columns covered, summed over all bricks. */
  footprintCubes: 50_000_000,
  z: 1_000_000_000,
} as const;

/** Call with a file's size before reading it. */
export function refuseOversize(size: number): void {
  if (size > LIMITS.textSize) {
    throw new InputError(`The input is larger than the limit of ${LIMITS.textSize / 2 ** 20} MB.`);
  }
}
