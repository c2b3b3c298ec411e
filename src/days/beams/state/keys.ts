import type { GridResult } from '../../../core/analyse.ts';
import { entryAt, entryCount } from '../../../core/beams/entries.ts';
import type { GridSize, TilePosition } from '../../../core/beams/grid.ts';
import { toView } from '../../../ui/canvas/camera.ts';
import { ARROWS } from '../../../ui/canvas/PanZoom.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { middleOf } from '../draw/world.ts';
import { isInside, isSameTile } from '../tiles.ts';
import { goToEntry, pick, resolveTarget } from './actions.ts';
import { useBeamView } from './beamView.ts';
import { beginStroke, endStroke, extendStroke } from './edits.ts';
import { gridCamera } from './gridCamera.ts';
import { pointAt, usePointer } from './pointer.ts';
import { barOf, indexOfEntry, targetOfCursor } from './targets.ts';

const PAGE_TILES = 10;
const MOVES: typeof ARROWS = {
  ...ARROWS,
  PageUp: { x: 0, y: -PAGE_TILES },
  PageDown: { x: 0, y: PAGE_TILES },
  Home: { x: -PAGE_TILES, y: 0 },
  End: { x: PAGE_TILES, y: 0 },
};
const PICKING_KEYS = ['Enter', ' '];

interface KeyPress {
  key: string;
  shiftKey: boolean;
  repeat: boolean;
}

/** Says whether the key meant something. */
export function handleKey(result: GridResult, event: KeyPress): boolean {
  const { grid } = result;
  const { key } = event;
  const { cursor: last, target } = usePointer.getState();
  const pinned = indexOfEntry(grid, useBeamView.getState().entry);
  const cursor = last ?? entryAt(grid, pinned);
  const move = MOVES[key];
  if (gridCamera.handleKey(event)) {
    const zoomedOnCursor = !move && target.tile && isSameTile(target.tile, last);
    if (zoomedOnCursor) pointAtCursor(grid, cursor);
    else pointAt({});
  } else if (move) {
    moveCursor(grid, { row: cursor.row + move.y, column: cursor.column + move.x });
    const { tile } = usePointer.getState().target;
    if (tile) extendStroke(tile);
  } else if (key === '[' || key === ']') {
    const entry = (pinned + (key === ']' ? 1 : entryCount(grid) - 1)) % entryCount(grid);
    goToEntry(grid, entry);
    pointAtCursor(grid, barOf(grid, entry));
  } else if (PICKING_KEYS.includes(key)) {
    if (!last || (!target.tile && target.entry === undefined)) moveCursor(grid, cursor);
    if (!event.repeat) pickByKey(result, event);
  } else return false;
  return true;
}

/** While Enter is held, the arrows drag the brush. */
export function handleKeyUp({ key }: { key: string }): void {
  if (PICKING_KEYS.includes(key)) endStroke();
}

function pickByKey(result: GridResult, { shiftKey }: KeyPress): void {
  const { target, editing } = usePointer.getState();
  if (!editing || !target.tile) return pick(result, target, { shiftKey });
  beginStroke(target.tile);
  extendStroke(target.tile);
}

function moveCursor(grid: GridSize, wanted: TilePosition): void {
  // The cursor can step out onto a bar, but not with the brush down.
  const out = usePointer.getState().stroke ? 0 : 1;
  const row = clamp(wanted.row, 0 - out, grid.height - 1 + out);
  // No bar stands diagonally off a corner.
  const beside = isInside(grid, { row, column: 0 }) ? out : 0;
  const cursor = { row, column: clamp(wanted.column, 0 - beside, grid.width - 1 + beside) };
  gridCamera.follow(middleOf(cursor));
  pointAtCursor(grid, cursor);
}

function pointAtCursor(grid: GridSize, cursor: TilePosition): void {
  const at = toView(gridCamera.projection(), middleOf(cursor));
  usePointer.setState({ cursor, target: resolveTarget(grid, targetOfCursor(grid, cursor)), at });
}
