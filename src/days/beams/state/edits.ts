import { entryAt, entryCount, type Entry } from '../../../core/beams/entries.ts';
import { TILE_CHARACTERS, type Grid, type TilePosition } from '../../../core/beams/grid.ts';
import { beamOf, HEADINGS } from '../../../core/beams/rules.ts';
import { UNREACHED, type Trace } from '../../../core/beams/trace.ts';
import { editText } from '../../../workspace/editing.ts';
import { isEmbedded } from '../../../workspace/links.ts';
import { diff } from '../../../workspace/patch.ts';
import { dayState, getSolved } from '../../../workspace/workspace.ts';
import { isSameTile, regionBetween, tileIndex, tilesAfter, type Region } from '../tiles.ts';
import { useBeamView } from './beamView.ts';
import { usePointer, type Brush, type Stroke } from './pointer.ts';

export function setEditing(editing: boolean): void {
  if (!isEmbedded) usePointer.setState({ editing, stroke: null, region: null });
}

export function chooseBrush(brush: Brush): void {
  usePointer.setState({ brush, region: null });
}

/** Nothing changes yet, since a first finger may turn out to be half of a pinch. */
export function beginStroke(tile: TilePosition): void {
  usePointer.setState({ cursor: tile, stroke: { first: tile, last: tile, begun: false } });
}

/** The brush has moved. It has done nothing until it leaves its first tile. */
export function dragStroke(tile: TilePosition): void {
  if (!isSameTile(tile, usePointer.getState().stroke?.last)) extendStroke(tile);
}

export function extendStroke(tile: TilePosition): void {
  const { stroke, brush } = usePointer.getState();
  if (!stroke) return;
  const tiles = [...(stroke.begun ? [] : [stroke.first]), ...tilesAfter(stroke.last, tile)];
  stroke.last = tile;
  stroke.begun = true;
  if (brush === 'region') usePointer.setState({ region: regionBetween(stroke.first, tile) });
  else if (tiles.length > 0) paint(stroke, tiles, brush);
}

export function endStroke(): void {
  const { stroke } = usePointer.getState();
  if (stroke) extendStroke(stroke.last);
  dropStroke();
}

export function dropStroke(): void {
  if (usePointer.getState().stroke) usePointer.setState({ stroke: null });
}

function paint(stroke: Stroke, tiles: TilePosition[], brush: number | 'cycle'): void {
  const { width } = getSolved(16).result.grid;
  const offsets = tiles.map(({ row, column }) => row * (width + 1) + column);
  editText(
    16,
    (text) => {
      // The picture may be some edits behind, so it is the text that says what comes next.
      const next = (TILE_CHARACTERS.indexOf(text[offsets[0]]) + 1) % TILE_CHARACTERS.length;
      stroke.kind ??= brush === 'cycle' ? next : brush;
      const character = TILE_CHARACTERS[stroke.kind];
      const changed = offsets.filter((at) => text[at] !== character).toSorted((a, b) => a - b);
      if (changed.length === 0) return null;
      const kept = changed.map((at, index) => text.slice(at + 1, changed[index + 1] ?? 0));
      const painted = character + kept.join(character);
      return { patch: { start: changed[0], length: painted.length, text: painted } };
    },
    stroke,
  );
}

/** Cuts the input down to a region. The beam then comes in where `trace` first entered that. */
export function keepRegion(grid: Grid, trace: Trace, region: Region): void {
  const before = dayState(16).document;
  editText(16, (text) => {
    const rows = text.split('\n').slice(region.row, region.row + region.height);
    const kept = rows.map((row) => `${row.slice(region.column, region.column + region.width)}\n`);
    return { patch: diff(text, kept.join('')) };
  });
  if (dayState(16).document === before) return;
  const entry = firstEntryInto(grid, trace, region);
  useBeamView.setState({ entry, selectedTile: null, camera: null, time: null });
  usePointer.setState({ editing: false, brush: 'cycle', region: null, cursor: null, target: {} });
}

function firstEntryInto(grid: Grid, { beamSteps }: Trace, region: Region): Entry | null {
  let first: { entry: Entry; step: number } | undefined;
  for (let index = 0; index < entryCount(region); index++) {
    const entry = entryAt(region, index);
    const tile = { row: region.row + entry.row, column: region.column + entry.column };
    const step = beamSteps[beamOf(tileIndex(grid, tile), HEADINGS.indexOf(entry.heading))];
    if (step !== UNREACHED && step < (first?.step ?? Infinity)) first = { entry, step };
  }
  return first?.entry ?? null;
}
