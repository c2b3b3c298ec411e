import type { Entry } from '../../../../core/beams/entries.ts';
import type { Grid, TilePosition } from '../../../../core/beams/grid.ts';
import { beamOf, COLUMN_STEP, exitsOf, HEADINGS, ROW_STEP } from '../../../../core/beams/rules.ts';
import { tileIndex } from '../../tiles.ts';

/** Light that is coming into a tile, which may lie just outside the grid. */
export interface Beam extends TilePosition {
  direction: number;
}

export function beamOfEntry({ row, column, heading }: Entry): Beam {
  return { row, column, direction: HEADINGS.indexOf(heading) };
}

/** A beam inside the grid, numbered as traces and drawing number it. */
export function beamIndex(grid: Grid, beam: Beam): number {
  return beamOf(tileIndex(grid, beam), beam.direction);
}

/** The one or two beams that leave a beam's tile. */
export function beamsAfter(grid: Grid, beam: Beam): Beam[] {
  const exits = exitsOf(grid.tiles[tileIndex(grid, beam)], beam.direction);
  const after: Beam[] = [];
  for (let direction = 0; direction < HEADINGS.length; direction++) {
    if (!(exits & (1 << direction))) continue;
    const [row, column] = [beam.row + ROW_STEP[direction], beam.column + COLUMN_STEP[direction]];
    after.push({ row, column, direction });
  }
  return after;
}

export function positionOf({ width }: Grid, tile: number): TilePosition {
  return { row: Math.floor(tile / width), column: tile % width };
}

export function describeBeam({ row, column, direction }: Beam): string {
  return `(${row}, ${column}) ${HEADINGS[direction]}`;
}
