import type { Size } from '../../../ui/canvas/pen.ts';
import { progress } from '../../../ui/helpers/maths.ts';
import { distanceFallen } from '../names.ts';
import { columnPanes, columnsOf } from './columns.ts';
import { levelsShown, type Pose } from './framing.ts';
import { distanceFor, perspectiveAt } from './lens.ts';
import { axesOf, type Pane } from './pane.ts';
import { brickNear, middleHeightOf } from './placement.ts';
import { diagonalOf, type Setting } from './scene.ts';

/** In cubes: how near the eye may come to the bricks, and to the floor. */
const CLEARANCE = 3;
const EYE_LEVEL = 1;

/** The parts of the picture, for a camera at `pose`. */
export function panesOf(setting: Setting, size: Size, pose: Pose): Pane[] {
  const columns = setting.wholeTower && columnsOf(setting, size, pose);
  if (columns) return columnPanes(setting, size, pose, columns);
  const pane = plainPane(setting, size, pose);
  const { before } = setting;
  if (!before) return [pane];

  const half = size.width / 2;
  const fall = fallInView(setting, size, pose);
  const raised = {
    target: { ...pane.target, z: pane.target.z + fall },
    highest: pane.highest + Math.ceil(fall),
  };
  return [
    { ...pane, ...raised, title: 'Before', placement: before },
    { ...pane, title: 'After' },
  ].map((side, at) => ({
    ...side,
    box: { ...pane.box, x: at * half, width: half },
    middle: { x: (at + 0.5) * half + 10, y: pane.middle.y + 8 },
  }));
}

function plainPane(setting: Setting, size: Size, pose: Pose): Pane {
  const { placement, ground, cut, height } = setting;
  const axes = axesOf(pose);
  const { toViewer, up } = axes;
  const distance = distanceFor(pose.unit, size);
  const lens = perspectiveAt(pose) / distance;
  // Close in, a longer lens keeps the eye out of the bricks: beside them, or above.
  const offCentre = Math.hypot(pose.x - ground.width / 2, pose.y - ground.depth / 2);
  const beside = up.z / (diagonalOf(ground) / 2 + offCentre + CLEARANCE);
  const above = toViewer.z / (Math.max(Math.min(height, cut ?? height) - pose.z, 0) + CLEARANCE);
  const convergence = Math.min(lens, Math.max(beside, above));
  // Looking up, the target rises so that the eye stays over the floor.
  const eyeBelow = -toViewer.z * Math.min(distance, 1 / lens);
  const z = eyeBelow > 0 ? Math.max(pose.z, EYE_LEVEL + eyeBelow) : pose.z;
  return {
    ...axes,
    placement,
    ground,
    box: { x: 0, y: 0, ...size },
    target: { x: pose.x, y: pose.y, z },
    middle: { x: size.width / 2, y: size.height / 2 },
    unit: pose.unit,
    convergence,
    squeeze: 1,
    lowest: 1,
    // A collapse starts above the settled height.
    highest: cut ?? Math.max(height, placement.stack.snapshotHeight),
  };
}

/** One height would show different bricks before and after, so Before rises by this much. */
function fallInView({ placement, subject }: Setting, size: Size, pose: Pose): number {
  const { stack } = placement;
  const reach = levelsShown(pose, size);
  if (stack.snapshotHeight <= reach) return 0;
  if (subject !== null && Math.abs(middleHeightOf(placement, subject) - pose.z) < reach)
    return distanceFallen(stack, subject);
  // Both towers stand on the ground, and from there on they part evenly.
  const parted = progress(pose.z, reach / 2, reach);
  return parted * Math.max(0, stack.minZ[brickNear(placement, pose.z)] - pose.z);
}
