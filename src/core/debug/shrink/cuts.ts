import { range } from 'd3-array';

/** Lists smaller puzzles, each made only when it is wanted. */
export type Cut<Shape> = (shape: Shape) => (() => Shape)[];

/** The ways to make one day's input smaller. Every cut makes it strictly simpler. */
export interface Cuts<Shape> {
  start: Shape;
  write(shape: Shape): string;
  /** The most pieces that the puzzle can be divided into. */
  size(shape: Shape): number;
  /** Cuts that remove one of so many pieces. */
  coarse(pieces: number): Cut<Shape>[];
  /** Small changes, cheapest first. They are tried once no piece can go. */
  fine: Cut<Shape>[];
}

/** Divides `items` into runs, last run first. Gives none if fewer pieces would do the same. */
export function divide<Item>(items: Item[], pieces: number): Item[][] {
  if (pieces >= 2 * items.length) return [];
  const count = Math.min(pieces, items.length);
  const edge = (piece: number): number => Math.floor((piece * items.length) / count);
  return range(count - 1, -1, -1).map((piece) => items.slice(edge(piece), edge(piece + 1)));
}

export function without<Item>(items: Item[], unwanted: Item[]): Item[] {
  const gone = new Set(unwanted);
  return items.filter((item) => !gone.has(item));
}

export function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [Item, Item] => [first, second]),
  );
}
