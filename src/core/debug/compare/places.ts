// Finds the six numbers that place a brick, among all that were printed about it.
import { greatest, min, range, sum } from 'd3-array';
import type { Stack } from '../../bricks/stack.ts';
import type { Item } from './printedList.ts';

export interface BrickPlace {
  /** The columns that the brick covers, which falling does not change. */
  footprint: string;
  bottom: number;
  top: number;
}

export const PLACE_NUMBERS = 6;

/** Where x1, y1, z1, x2, y2 and z2 stand: by ends, by axes, and each with z first. */
const NOTATIONS = [
  [0, 1, 2, 3, 4, 5],
  [0, 2, 4, 1, 3, 5],
  [1, 2, 0, 4, 5, 3],
  [2, 1, 0, 5, 4, 3],
  [2, 4, 0, 3, 5, 1],
];
/** Enough to tell the notations apart. */
const ITEMS_TRIED = 200;

function placeOf([x1, y1, z1, x2, y2, z2]: number[]): BrickPlace {
  return {
    footprint: [Math.min(x1, x2), Math.max(x1, x2), Math.min(y1, y2), Math.max(y1, y2)].join(),
    bottom: Math.min(z1, z2),
    top: Math.max(z1, z2),
  };
}

/** Every brick, with its lowest cube at the height given. */
export function placesAt(stack: Stack, bottoms: Int32Array): BrickPlace[] {
  const { originX, originY, minX, minY, minZ, maxX, maxY, maxZ } = stack;
  return Array.from(bottoms, (bottom, brick) =>
    placeOf([
      originX + minX[brick],
      originY + minY[brick],
      bottom,
      originX + maxX[brick],
      originY + maxY[brick],
      bottom + maxZ[brick] - minZ[brick],
    ]),
  );
}

export function placeKeyOf({ footprint, bottom, top }: BrickPlace): string {
  return `${footprint} ${bottom} ${top}`;
}

/** Reads the items in the notation that fits `ours` best. `columns` are the numbers that it took. */
export function readPlaces(
  items: Item[],
  ours: BrickPlace[],
): { places: BrickPlace[]; columns: number[] } {
  const [keys, footprints] = [
    new Set(ours.map(placeKeyOf)),
    new Set(ours.map((our) => our.footprint)),
  ];
  const fit = (place: BrickPlace): number =>
    Number(keys.has(placeKeyOf(place))) + Number(footprints.has(place.footprint));
  const read = ({ numbers }: Item, columns: number[]): BrickPlace =>
    placeOf(columns.map((column) => numbers[column]));

  const spare = min(items, ({ numbers }) => numbers.length)! - PLACE_NUMBERS;
  const choices = NOTATIONS.flatMap((notation) =>
    range(spare + 1).map((offset) => notation.map((column) => column + offset)),
  );
  const tried = items.slice(0, ITEMS_TRIED);
  const columns = greatest(choices, (each) => sum(tried, (item) => fit(read(item, each))))!;
  return { places: items.map((item) => read(item, columns)), columns };
}
