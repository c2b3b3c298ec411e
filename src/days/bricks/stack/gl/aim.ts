import { Color, Matrix4, Vector3, type Camera, type Fog } from 'three';
import { progress } from '../../../../ui/helpers/maths.ts';
import { PAINTS } from '../../paints.ts';
import type { Tower } from '../Boxes.ts';
import { weightedSum, type Pane, type Rectangle } from '../pane.ts';
import { floorRadiusOf } from '../plinth.ts';
import { diagonalOf, type StackScene } from '../scene.ts';

/** The camera stands at the eye. A parallel view has none, and any distance will do. */
function standOff({ convergence, middle, unit }: Pane): number {
  return Math.min(1 / convergence, (8 * middle.y) / unit);
}

/**
 * Points the camera at the pane's target, which drawing takes as the origin, so that the canvas
 * shows the part `window` of the picture. It is the projection of `toScreen`.
 */
export function aimCamera(camera: Camera, { pane, boxes }: Tower, window: Rectangle): void {
  const { right, up, toViewer, middle, unit, convergence, ground, target } = pane;
  const distance = standOff(pane);
  camera.position.copy(weightedSum([toViewer, distance]));
  const [toRight, upward, back] = [right, up, toViewer].map((axis) => new Vector3().copy(axis));
  camera.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(toRight, upward, back));

  // Depths count from the target towards the viewer.
  const across = floorRadiusOf(pane) + diagonalOf(ground) + Math.hypot(target.x, target.y);
  const reach = across + Math.abs(toViewer.z) * Math.max(boxes.top, -boxes.bottom, across);
  const [near, far] = [Math.min(reach, 0.95 / convergence), -reach];
  const depthScale = (convergence * (near + far) - 2) / (near - far);
  const depthAtTarget = 1 - convergence * far - depthScale * far;
  const shrinkAtCamera = 1 - convergence * distance;
  const x = (2 * (middle.x - window.x)) / window.width - 1;
  const y = 1 - (2 * (middle.y - window.y)) / window.height;
  // prettier-ignore
  camera.projectionMatrix.set(
    (2 * unit) / window.width, 0,  -convergence * x, shrinkAtCamera * x,
    0, (2 * unit) / window.height, -convergence * y, shrinkAtCamera * y,
    0, 0,                          depthScale,       depthAtTarget + depthScale * distance,
    0, 0,                          -convergence,     shrinkAtCamera,
  );
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert();
}

/** Bricks farther back fade, which gives a parallel view its depth and a tall tower its distance. */
export function aimFog(fog: Fog, { palette }: StackScene, { pane, boxes }: Tower): void {
  const { toViewer, up, ground, middle, unit, lowest, highest, squeeze } = pane;
  // A long stretch of tower, seen at a slant, is deep too.
  const slant = toViewer.z * up.z * Math.min((highest - lowest) * squeeze, (2 * middle.y) / unit);
  const span = Math.max(diagonalOf(ground), 14, slant);
  const [fromAbove, fromBelow] = [progress(toViewer.z, 0.9, 1), progress(toViewer.z, 0, -0.6)];
  // From above, it starts at the top.
  fog.near = standOff(pane) - span / 8 - fromAbove * boxes.top;
  fog.far = fog.near + span * (3.2 + 9 * fromBelow - 1.6 * fromAbove);
  fog.color.set(palette.background).lerp(new Color(PAINTS[palette.scheme].haze), 0.5);
}
