import { describeEntry, type Entry } from '../../beams/entries.ts';
import type { Grid } from '../../beams/grid.ts';
import { HEADINGS } from '../../beams/rules.ts';
import type { Spot } from '../mistake.ts';
import type { BeamProgram, BeamWay } from './BeamProgram.ts';
import { Light, type Move } from './Light.ts';

export function describeExits(exits: number): string {
  return HEADINGS.filter((_, direction) => exits & (1 << direction)).join(' and ');
}

/** The first tile at which the program parts from a right one. */
export function locateBeamFault(program: BeamProgram, way: BeamWay, printed: number): Spot {
  const { grid } = program;
  const right = program.run({});
  const blamed = printed > right.score ? program.run(way, printed) : right;
  const { row, column, heading } = blamed.entry;
  const entry = {
    row: Math.min(row, grid.height - 1),
    column: Math.min(column, grid.width - 1),
    heading,
  };
  const tile = { row: entry.row, column: entry.column };
  return firstFalseMove(grid, entry, way) ?? { tile, entry, note: entryNote(entry, way) };
}

/** For a program that follows the light well from this entry, and still gets it wrong. */
function entryNote(entry: Entry, way: BeamWay): string {
  if (way.outside) return 'The count should start on this tile, not on the square before it.';
  if (way.keeps) return 'This entry should start in the dark, but finds light from earlier ones.';
  if (way.entries) return `The best entry, ${describeEntry(entry)}, is never tried.`;
  return 'The edge of the grid is not where the program takes it to be, so its entries are off.';
}

function firstFalseMove(grid: Grid, entry: Entry, way: BeamWay): Spot | undefined {
  const beamExits = new Uint8Array(grid.tiles.length * 4);
  const beamOf = (move: Move): number => (move.row * grid.width + move.column) * 4 + move.direction;
  let overrun: Spot | undefined;
  const misread = way.misread?.(grid) ?? grid;
  const recordExits = (move: Move): void => {
    const row = Math.min(move.row, grid.height - 1);
    const column = Math.min(move.column, grid.width - 1);
    if (row === move.row && column === move.column) {
      beamExits[beamOf(move)] = move.exits;
    } else {
      const note = 'Light should leave the grid here, but the program counts a tile beyond it.';
      overrun ??= { tile: { row, column }, entry, note };
    }
  };
  new Light(misread, way.habits).shine([entry], { watch: recordExits });

  let spot: Spot | undefined;
  const compareExits = (move: Move): void => {
    if (spot) return;
    const recounted = way.habits?.countsHeadings === true && !move.counted;
    const note = moveNote(move, beamExits[beamOf(move)], recounted);
    if (note) spot = { tile: { row: move.row, column: move.column }, entry, note };
  };
  new Light(grid).shine([entry], { watch: compareExits });
  return spot ?? overrun;
}

function moveNote(right: Move, exits: number, recounted: boolean): string | undefined {
  const light = `Light comes in heading ${HEADINGS[right.direction]}`;
  if (recounted) return `${light}. The tile is lit already, but is counted again.`;
  if (exits === right.exits) return undefined;
  const instead = exits === 0 ? 'drops it' : `sends it ${describeExits(exits)}`;
  return `${light} and should leave heading ${describeExits(right.exits)}. The mistake ${instead}.`;
}
