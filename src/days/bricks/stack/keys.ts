import { selectBrick } from '../state/brickIdentity.ts';
import { useBrickView } from '../state/brickView.ts';
import { ARROWS, zoomByKey } from '../../../ui/canvas/PanZoom.ts';
import { handleSelectionKey } from '../state/actions.ts';
import { climbTo, currentFraming, getPictureSize, orbitBy, towerZoom } from './camera.ts';
import { CLOSE_UP_LEVELS } from './framing.ts';
import { brickAt, type Scene } from './scene.ts';

const ORBIT_DEGREES = 15;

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
  if (key === 'Home') useBrickView.setState({ wholeTower: false, focus: null });
  else if (levels !== undefined) climbTo(currentFraming().z + levels);
  else return false;
  return true;
}

/** Says whether the key meant something. */
export function handleTowerKey(
  scene: Scene,
  { key, shiftKey }: { key: string; shiftKey: boolean },
): boolean {
  const arrow = ARROWS[key];
  if (arrow && (arrow.x !== 0 || shiftKey))
    orbitBy(arrow.x * ORBIT_DEGREES, -arrow.y * ORBIT_DEGREES);
  else if (key === 'Enter') selectBrick(brickNearMiddle(scene));
  else return climbByKey(key) || zoomByKey(towerZoom, key) || handleSelectionKey(key);
  return true;
}

function brickNearMiddle(scene: Scene): number | null {
  const { middle } = scene.towers.at(-1)!.pane;
  for (let offset = 0; offset < getPictureSize().height / 2; offset += 8) {
    const brick = brickAt(scene, { x: middle.x, y: middle.y + offset });
    if (brick !== null) return brick;
  }
  return null;
}
