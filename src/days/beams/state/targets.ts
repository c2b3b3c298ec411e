import { entryAt, entryIndex, PART_1_ENTRY, type Entry } from '../../../core/beams/entries.ts';
import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import { COLUMN_STEP, HEADINGS, ROW_STEP, type Heading } from '../../../core/beams/rules.ts';
import { toWorld, type Projection } from '../../../ui/canvas/camera.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import type { ViewPoint, WorldPoint } from '../../../ui/canvas/spaces.ts';
import { bestOfBar } from '../draw/bars.ts';
import type { GridResult } from '../../../core/analyse.ts';
import { tileAt } from '../draw/world.ts';
import { isInside } from '../tiles.ts';
import type { Target } from './pointer.ts';

/** How many pixels outside the grid, and at least how many inside, count as its edge. */
const REACH_OUTSIDE = 56;
const REACH_INSIDE = 6;

/** The four sides, each with its entry nearest to a point, and how far inside it the point is. */
function sidesFrom(grid: GridSize, { x, y }: WorldPoint): { entry: number; depth: number }[] {
  const row = clamp(Math.floor(y), 0, grid.height - 1);
  const column = clamp(Math.floor(x), 0, grid.width - 1);
  const depths: [Heading, number][] = [
    ['east', x],
    ['south', y],
    ['north', grid.height - y],
    ['west', grid.width - x],
  ];
  return depths
    .map(([heading, depth]) => ({ entry: entryIndex(grid, { row, column, heading }), depth }))
    .toSorted((a, b) => a.depth - b.depth);
}

/** The entries through a tile: none inside, two at a corner, up to four in a thin grid. */
export function entriesAt(grid: GridSize, { row, column }: TilePosition): number[] {
  const sides = sidesFrom(grid, { x: column + 0.5, y: row + 0.5 });
  return sides.filter(({ depth }) => depth < 1).map(({ entry }) => entry);
}

/** A saved entry as an index. One that this grid lacks gives way to part 1's. */
export function indexOfEntry(grid: GridSize, entry: Entry | null): number {
  const exists =
    entry && isInside(grid, entry) && entriesAt(grid, entry).includes(entryIndex(grid, entry));
  return entryIndex(grid, exists ? entry : PART_1_ENTRY);
}

export function targetAt(result: GridResult, projection: Projection, at: ViewPoint): Target {
  const { unit } = projection;
  const point = toWorld(projection, at);
  const position = tileAt(point);
  const [{ entry, depth }] = sidesFrom(result.grid, point);
  if (isInside(result.grid, position))
    return depth < Math.max(1, REACH_INSIDE / unit)
      ? { tile: position, entry }
      : { tile: position };
  return -depth * unit < REACH_OUTSIDE ? { entry: bestOfBar(result, entry, unit) } : {};
}

/** The cursor's place for an entry: one step outside the grid. */
export function barOf(grid: GridSize, entry: number): TilePosition {
  const { row, column, heading } = entryAt(grid, entry);
  const direction = HEADINGS.indexOf(heading);
  return { row: row - ROW_STEP[direction], column: column - COLUMN_STEP[direction] };
}

export function targetOfCursor(grid: GridSize, cursor: TilePosition): Target {
  return { tile: isInside(grid, cursor) ? cursor : undefined, entry: entriesAt(grid, cursor)[0] };
}
