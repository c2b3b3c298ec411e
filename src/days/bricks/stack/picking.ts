import type { Brick } from '../../../core/bricks/numbering.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { FADED } from '../colouring.ts';
import { BOX_STRIDE, type Tower } from './Boxes.ts';
import { contains, sightAt, weightedSum, type Pane } from './pane.ts';
import { AXES, boxOf, type StackPoint, type StackScene } from './scene.ts';

/** What was last drawn. */
export interface Shown {
  scene: StackScene;
  towers: Tower[];
}

/** A column of the ground, in the input's coordinates. */
export interface Cell {
  x: number;
  y: number;
}

/** A brick's cube, or with z at 0 a cell of the ground, in the input's coordinates. */
export interface Hit extends Cell {
  brick: Brick | null;
  z: number;
  /** The step out of the face that was hit. */
  face: StackPoint;
}

export function towerAt({ towers }: Shown, at: ViewPoint): Tower {
  return towers.find(({ pane }) => contains(pane.box, at)) ?? towers[towers.length - 1];
}

export function hitAt(shown: Shown, at: ViewPoint): Hit | null {
  const tower = towerAt(shown, at);
  return brickHit(tower, at, shown.scene.glass) ?? groundHit(tower.pane, at);
}

/** The frontmost brick. One of glass yields to any that is solid. */
export function brickHit({ pane, boxes }: Tower, at: ViewPoint, glass: boolean): Hit | null {
  const sight = sightAt(pane, at);
  const origin = AXES.map((axis) => sight.origin[axis]);
  // Never quite zero, so that it can divide.
  const step = AXES.map((axis) => sight.step[axis] || 1e-30);
  let found = { box: -1, steps: -Infinity, axis: 0, solid: false };
  for (let box = 0; box < boxes.count; box++) {
    let [enters, leaves, leavesBy] = [-Infinity, Infinity, 0];
    for (let axis = 0; axis < 3 && enters < leaves; axis++) {
      const near = (boxes.shapes[box * BOX_STRIDE + axis] - origin[axis]) / step[axis];
      const far = near + boxes.shapes[box * BOX_STRIDE + 3 + axis] / step[axis];
      enters = Math.max(enters, Math.min(near, far));
      if (Math.max(near, far) < leaves) [leaves, leavesBy] = [Math.max(near, far), axis];
    }
    if (enters >= leaves || leaves * pane.convergence > 1) continue;
    const solid = !glass || boxes.shades[box] !== FADED;
    if (solid === found.solid ? leaves > found.steps : solid)
      found = { box, steps: leaves, axis: leavesBy, solid };
  }
  if (found.box < 0) return null;

  const brick = boxes.bricks[found.box];
  const { corner, size } = boxOf(pane.placement, pane.ground, brick);
  const point = inStack(pane, weightedSum([sight.origin, 1], [sight.step, found.steps]));
  const [x, y, z] = AXES.map(
    (axis) =>
      Math.round(corner[axis]) + clamp(Math.floor(point[axis] - corner[axis]), 0, size[axis] - 1),
  );
  const face = { x: 0, y: 0, z: 0, [AXES[found.axis]]: Math.sign(step[found.axis]) };
  return { brick, x: pane.ground.x + x, y: pane.ground.y + y, z: z + 1, face };
}

function groundHit(pane: Pane, at: ViewPoint): Hit | null {
  const { x, y, width, depth } = pane.ground;
  const cell = pane.lowest === 1 ? cellAt(pane, at, 0) : null;
  if (!cell || !contains({ x, y, width, height: depth }, cell)) return null;
  return { ...cell, brick: null, z: 0, face: { x: 0, y: 0, z: 1 } };
}

/** The cell under a point of the picture, on the level plane at height `z`, unless that is edge on. */
export function cellAt(pane: Pane, at: ViewPoint, z: number): Cell | null {
  const { origin, step } = sightAt(pane, at);
  const steps = ((z - pane.target.z) * pane.squeeze - origin.z) / step.z;
  if (Math.abs(step.z) < 1e-3 || steps * pane.convergence > 1) return null;
  const { x, y } = inStack(pane, weightedSum([origin, 1], [step, steps]));
  return { x: pane.ground.x + Math.floor(x), y: pane.ground.y + Math.floor(y) };
}

/** The height of the tower's axis at a point of the picture. */
export function heightAt({ target, middle, unit, up, squeeze }: Pane, at: ViewPoint): number {
  return target.z + (middle.y - at.y) / (unit * squeeze * Math.max(up.z, 0.5));
}

function inStack({ target, squeeze }: Pane, { x, y, z }: StackPoint): StackPoint {
  return { x: target.x + x, y: target.y + y, z: target.z + z / squeeze };
}
