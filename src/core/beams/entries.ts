import type { GridSize } from './grid.ts';
import type { Heading } from './rules.ts';

/** An edge tile, and the heading of the beam that enters it from outside. */
export interface Entry {
  row: number;
  column: number;
  heading: Heading;
}

export const PART_1_ENTRY: Readonly<Entry> = { row: 0, column: 0, heading: 'east' };

export function entryCount({ width, height }: GridSize): number {
  return 2 * (width + height);
}

/** Entries are numbered in the order that breaks ties: top, left, bottom, right. */
export function entryAt({ width, height }: GridSize, index: number): Entry {
  if (index < width) return { row: 0, column: index, heading: 'south' };
  if (index < width + height) return { row: index - width, column: 0, heading: 'east' };
  const rest = index - width - height;
  if (rest < width) return { row: height - 1, column: rest, heading: 'north' };
  return { row: rest - width, column: width - 1, heading: 'west' };
}

export function entryIndex({ width, height }: GridSize, { row, column, heading }: Entry): number {
  switch (heading) {
    case 'south':
      return column;
    case 'east':
      return width + row;
    case 'north':
      return width + height + column;
    case 'west':
      return 2 * width + height + row;
  }
}

export function describeEntry({ row, column, heading }: Entry): string {
  return `row ${row}, column ${column}, heading ${heading}`;
}
