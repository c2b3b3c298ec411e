import { entryAt } from '../../../core/beams/entries.ts';
import type { Grid } from '../../../core/beams/grid.ts';
import { beamOf, COLUMN_STEP, exitsOf, HEADINGS, ROW_STEP } from '../../../core/beams/rules.ts';
import { isInside, tileIndex } from '../tiles.ts';

/** Among mirrors alone, a way in can cover a huge grid. */
const MOST_STEPS = 20_000;

/** The beams from an entry up to its first split, or to where it leaves. That takes no search. */
export function wayIn(grid: Grid, entry: number): number[] {
  const { heading, ...position } = entryAt(grid, entry);
  const beams: number[] = [];
  let direction = HEADINGS.indexOf(heading);
  while (direction >= 0 && isInside(grid, position) && beams.length < MOST_STEPS) {
    const tile = tileIndex(grid, position);
    beams.push(beamOf(tile, direction));
    const exits = exitsOf(grid.tiles[tile], direction);
    direction = HEADINGS.findIndex((_, only) => exits === 1 << only);
    position.row += ROW_STEP[direction];
    position.column += COLUMN_STEP[direction];
  }
  return beams;
}
