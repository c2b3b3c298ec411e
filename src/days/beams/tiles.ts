import type { GridSize, TilePosition } from '../../core/beams/grid.ts';

/** A rectangle of tiles, from its top left one. */
export interface Region extends TilePosition, GridSize {}

export function isInside({ width, height }: GridSize, { row, column }: TilePosition): boolean {
  return row >= 0 && row < height && column >= 0 && column < width;
}

export function tileIndex({ width }: GridSize, { row, column }: TilePosition): number {
  return row * width + column;
}

export function isSameTile(one?: TilePosition | null, other?: TilePosition | null): boolean {
  return one?.row === other?.row && one?.column === other?.column;
}

export function regionBetween(one: TilePosition, other: TilePosition): Region {
  return {
    row: Math.min(one.row, other.row),
    column: Math.min(one.column, other.column),
    width: Math.abs(one.column - other.column) + 1,
    height: Math.abs(one.row - other.row) + 1,
  };
}

/** The tiles along a straight line, without its first. A quick drag reports only a few of them. */
export function tilesAfter(from: TilePosition, to: TilePosition): TilePosition[] {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, at) => ({
    row: from.row + Math.round((down * (at + 1)) / length),
    column: from.column + Math.round((right * (at + 1)) / length),
  }));
}
