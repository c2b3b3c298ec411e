import type { GridResult } from '../../../core/analyse.ts';
import { entryAt, entryCount } from '../../../core/beams/entries.ts';
import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import { COLUMN_STEP, HEADINGS, ROW_STEP } from '../../../core/beams/rules.ts';
import { useBeamView } from './beamView.ts';
import { changeTile } from './edits.ts';
import { toView } from '../../../ui/canvas/camera.ts';
import { clamp } from '../../../ui/maths.ts';
import { ARROWS } from '../../../ui/canvas/PanZoom.ts';
import type { Point } from '../../../ui/canvas/pen.ts';
import { gridCamera, middleOf } from '../draw/camera.ts';
import { pinEntry, pointAt, usePointer, type Target } from './pointer.ts';
import { entriesAt, indexOfEntry, isInside, targetOfCursor } from './targets.ts';

const PAGE_TILES = 10;

/** While editing, a tile is only a tile, even on the edge. */
export function forMode(target: Target): Target {
  return usePointer.getState().editing && target.tile ? { tile: target.tile } : target;
}

/** What a click or Enter does. With Shift, an edge tile is selected like any other. */
export function activate(grid: GridSize, { tile, entry }: Target, shiftKey: boolean): void {
  const { editing, brush, at } = usePointer.getState();
  const view = useBeamView.getState();
  if (tile && editing) return changeTile(tile, brush);
  if (entry === undefined || (tile && shiftKey)) {
    // Or the path would be drawn on the beam that the edge tile previews.
    pointAt({ tile }, at);
    const again =
      tile?.row === view.selectedTile?.row && tile?.column === view.selectedTile?.column;
    return useBeamView.setState({ selectedTile: tile && !again ? tile : null });
  }
  // Picking a corner again takes its other heading.
  const ways = tile && entry === indexOfEntry(grid, view.entry) ? entriesAt(grid, tile) : [];
  const chosen = ways[(ways.indexOf(entry) + 1) % ways.length] ?? entry;
  pinEntry(grid, chosen);
  pointAt({ tile, entry: chosen }, at);
}

/** Pins an entry that was chosen away from the picture, and brings it into view. */
export function goToEntry(grid: GridSize, entry: number): void {
  pinEntry(grid, entry);
  pointAt({});
  gridCamera.reveal(middleOf(entryAt(grid, entry)));
}

export function goToBest({ grid, best }: GridResult): void {
  goToEntry(grid, indexOfEntry(grid, best));
}

/** Says whether the key meant something. */
export function handleKey(grid: GridSize, event: { key: string; shiftKey: boolean }): boolean {
  const { key } = event;
  if (gridCamera.handleKey(event)) {
    pointAt({});
    return true;
  }
  const { cursor: last, target } = usePointer.getState();
  const pinned = indexOfEntry(grid, useBeamView.getState().entry);
  const cursor = last ?? entryAt(grid, pinned);
  const move = cursorMove(key);
  if (move) {
    placeCursor(grid, { row: cursor.row + move.y, column: cursor.column + move.x });
  } else if (key === '[' || key === ']') {
    const entry = (pinned + (key === ']' ? 1 : entryCount(grid) - 1)) % entryCount(grid);
    pinEntry(grid, entry);
    placeCursor(grid, barOf(grid, entry));
  } else if (key === 'Enter' || key === ' ') {
    const pointsAtNothing = !target.tile && target.entry === undefined;
    if (!last || pointsAtNothing) placeCursor(grid, cursor);
    activate(grid, usePointer.getState().target, event.shiftKey);
  } else if (key === 'Escape') {
    useBeamView.setState({ selectedTile: null });
    usePointer.setState({ editing: false, target: {}, at: null });
  } else return false;
  return true;
}

function cursorMove(key: string): Point | undefined {
  const pages: Partial<Record<string, Point>> = {
    PageUp: { x: 0, y: -PAGE_TILES },
    PageDown: { x: 0, y: PAGE_TILES },
    Home: { x: -PAGE_TILES, y: 0 },
    End: { x: PAGE_TILES, y: 0 },
  };
  return ARROWS[key] ?? pages[key];
}

function barOf(grid: GridSize, index: number): TilePosition {
  const { row, column, heading } = entryAt(grid, index);
  const direction = HEADINGS.indexOf(heading);
  return { row: row - ROW_STEP[direction], column: column - COLUMN_STEP[direction] };
}

function placeCursor(grid: GridSize, wanted: TilePosition): void {
  const row = clamp(wanted.row, -1, grid.height);
  // No bar stands diagonally off a corner.
  const beside = isInside(grid, { row, column: 0 }) ? 1 : 0;
  const cursor = { row, column: clamp(wanted.column, 0 - beside, grid.width - 1 + beside) };
  gridCamera.reveal(middleOf(cursor));
  const at = toView(gridCamera.projection(), middleOf(cursor));
  usePointer.setState({ cursor, target: forMode(targetOfCursor(grid, cursor)), at });
}
