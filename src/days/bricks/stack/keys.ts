import type { Brick } from '../../../core/bricks/numbering.ts';
import { ARROWS, zoomByKey } from '../../../ui/canvas/PanZoom.ts';
import { handleSelectionKey, selectBrick } from '../state/actions.ts';
import { climbBy, goToGround, orbitBy, panBy, stackZoom } from '../state/camera.ts';
import { hitAt, type Shown } from './picking.ts';
import { CLOSE_UP_LEVELS } from './scene.ts';

const ORBIT_DEGREES = 15;
const PAN_PIXELS = 56;

const CLIMBS: Partial<Record<string, number>> = {
  ArrowUp: 2,
  ArrowDown: -2,
  PageUp: CLOSE_UP_LEVELS,
  PageDown: -CLOSE_UP_LEVELS,
  End: Infinity,
};

/** Says whether the key was one that climbs. */
export function climbByKey(key: string): boolean {
  const levels = CLIMBS[key];
  if (key === 'Home') goToGround();
  else if (levels !== undefined) climbBy(levels);
  else return false;
  return true;
}

/** Says whether the key meant something. */
export function handleStackKey(
  { key, shiftKey }: { key: string; shiftKey: boolean },
  shown: Shown | null,
): boolean {
  const arrow = ARROWS[key];
  // Alone, ← and → orbit while ↑ and ↓ pan. Shift swaps the two.
  if (arrow && (arrow.x !== 0) !== shiftKey)
    orbitBy(arrow.x * ORBIT_DEGREES, -arrow.y * ORBIT_DEGREES);
  else if (arrow) panBy(arrow.x * PAN_PIXELS, -arrow.y * PAN_PIXELS);
  else if (key === 'Enter') selectBrick(shown && brickNearMiddle(shown));
  else return climbByKey(key) || zoomByKey(stackZoom, key) || handleSelectionKey(key);
  return true;
}

function brickNearMiddle(shown: Shown): Brick | null {
  const { middle, box } = shown.towers[shown.towers.length - 1].pane;
  for (let y = middle.y; y < box.height; y += 8) {
    const brick = hitAt(shown, { x: middle.x, y })?.brick ?? null;
    if (brick !== null) return brick;
  }
  return null;
}
