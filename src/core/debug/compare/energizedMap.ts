import { least } from 'd3-array';
import { describeEntry, type Entry } from '../../beams/entries.ts';
import { EMPTY, TILE_CHARACTERS, type Grid, type TilePosition } from '../../beams/grid.ts';
import { COLUMN_STEP, EXITS, HEADINGS, ROW_STEP } from '../../beams/rules.ts';
import { shortestPath, traceBeam, UNREACHED, type Trace } from '../../beams/trace.ts';
import { countOf, formatNumber } from '../../words.ts';
import { describeExits } from '../beams/locate.ts';
import type { Spot } from '../mistake.ts';
import type { Comparison } from './output.ts';
import { readMap } from './printedMap.ts';

export function formatEnergizedMap(grid: Grid, entry: Entry): string {
  const { tileSteps } = traceBeam(grid, entry);
  return Array.from({ length: grid.height }, (_, row) => {
    const steps = tileSteps.subarray(row * grid.width, (row + 1) * grid.width);
    return `${Array.from(steps, (step) => (step === UNREACHED ? '.' : '#')).join('')}\n`;
  }).join('');
}

export function compareEnergizedMap(grid: Grid, entry: Entry, output: string): Comparison {
  const trace = traceBeam(grid, entry);
  const { map, surplus, notices } = readMap(
    grid,
    output,
    (tile) => trace.tileSteps[tile] !== UNREACHED,
  );
  const [missing, extra]: number[][] = [[], []];
  trace.tileSteps.forEach((step, tile) => {
    const lit = step !== UNREACHED;
    if (lit !== (map[tile] === '#')) (lit ? missing : extra).push(tile);
  });
  const earliest = firstMissing(grid, trace, missing) ?? firstExtra(grid, trace, extra);
  const faults = [
    ...(missing.length > 0 ? [`lacks ${countOf(missing.length, 'tile')}`] : []),
    ...(extra.length > 0 ? [`has ${formatNumber(extra.length)} too many`] : []),
  ];
  const verdict = earliest ? faults.join(' and ') : `is right for ${describeEntry(entry)}`;
  const advice = earliest ? '' : ' If your number is not, check the counting.';
  const summary = surplus ? `${surplus} The rest ${verdict}.` : `Your map ${verdict}.${advice}`;
  return {
    summary,
    notices,
    wrong: Int32Array.from(missing),
    extra: Int32Array.from(extra),
    earliest,
  };
}

function positionOf({ width }: Grid, tile: number): TilePosition {
  return { row: Math.floor(tile / width), column: tile % width };
}

function nameTile(grid: Grid, tile: number): string {
  const { row, column } = positionOf(grid, tile);
  const name = grid.tiles[tile] === EMPTY ? 'empty tile' : TILE_CHARACTERS[grid.tiles[tile]];
  return `the ${name} at row ${row}, column ${column}`;
}

function describeBeam(grid: Grid, beam: number): string {
  const [tile, direction] = [beam >> 2, beam & 3];
  const exits = describeExits(EXITS[grid.tiles[tile] * 4 + direction]);
  return `Light meets ${nameTile(grid, tile)} heading ${HEADINGS[direction]} and should leave it heading ${exits}.`;
}

function firstMissing(grid: Grid, trace: Trace, missing: number[]): Spot | undefined {
  const tile = least(missing, (each) => trace.tileSteps[each]);
  if (tile === undefined) return undefined;
  const before = shortestPath(grid, trace, tile).at(-2);
  const note =
    before === undefined
      ? 'It should be lit: the beam enters here.'
      : `It should be lit at step ${trace.tileSteps[tile]}. ${describeBeam(grid, before)}`;
  return { tile: positionOf(grid, tile), entry: trace.entry, note };
}

/** Stray light most likely sets off from the earliest lit mirror or splitter that it touches. */
function firstExtra(grid: Grid, trace: Trace, extra: number[]): Spot | undefined {
  const { tileSteps, beamSteps, stepCount, entry } = trace;
  const lateness = (tile: number): number => {
    if (tileSteps[tile] === UNREACHED) return 2 * stepCount;
    return tileSteps[tile] + (grid.tiles[tile] === EMPTY ? stepCount : 0);
  };
  const sourceOf = (tile: number): number => least([tile, ...neighbours(grid, tile)], lateness)!;
  const tile = least(extra, (each) => lateness(sourceOf(each)));
  if (tile === undefined) return undefined;
  const source = sourceOf(tile);
  const beam = beamSteps.indexOf(tileSteps[source], source * 4);
  const reason = source === tile ? 'No light comes near it.' : describeBeam(grid, beam);
  return { tile: positionOf(grid, tile), entry, note: `It should stay dark. ${reason}` };
}

function neighbours(grid: Grid, tile: number): number[] {
  const from = positionOf(grid, tile);
  return HEADINGS.flatMap((_, direction) => {
    const [row, column] = [from.row + ROW_STEP[direction], from.column + COLUMN_STEP[direction]];
    const inside = row >= 0 && row < grid.height && column >= 0 && column < grid.width;
    return inside ? [row * grid.width + column] : [];
  });
}
