import { BOX_STRIDE, type Tower } from '../Boxes.ts';
import { fromTarget, weightedSum, type Pane } from '../pane.ts';
import { AXES, type Axis, type StackPoint } from '../scene.ts';

export interface Face {
  corner: StackPoint;
  sides: StackPoint[];
}

/** Of a box's two faces square to an axis, the one nearer to the eye. */
export function nearFace(pane: Pane, corner: StackPoint, size: StackPoint, axis: Axis): Face {
  const along = (each: Axis): StackPoint => ({ x: 0, y: 0, z: 0, [each]: size[each] });
  const middle = fromTarget(pane, weightedSum([corner, 1], [size, 0.5]));
  const isHigh = pane.toViewer[axis] > pane.convergence * middle[axis];
  return {
    corner: weightedSum([corner, 1], [along(axis), Number(isHigh)]),
    sides: AXES.filter((each) => each !== axis).map(along),
  };
}

export function faceOf({ pane, boxes }: Tower, box: number, axis: Axis): Face {
  const [x, y, z, width, depth, height] = boxes.shapes.subarray(box * BOX_STRIDE);
  const corner = weightedSum([pane.target, 1], [{ x, y, z: z / pane.squeeze }, 1]);
  return nearFace(pane, corner, { x: width, y: depth, z: height / pane.squeeze }, axis);
}

/** A point on a face, by its shares of the way along the two sides. */
export function pointOn({ corner, sides }: Face, first: number, second: number): StackPoint {
  return weightedSum([corner, 1], [sides[0], first], [sides[1], second]);
}
