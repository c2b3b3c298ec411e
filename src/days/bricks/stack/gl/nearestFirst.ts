import { BOX_STRIDE, type Tower } from '../Boxes.ts';

const SLICES = 64;

/**
 * The boxes, roughly from the nearest to the farthest. Drawn so, most hidden pixels are never
 * shaded, which is what lets software drawing afford the lighting.
 */
export function nearestFirst({ pane: { toViewer }, boxes: { count, shapes } }: Tower): Int32Array {
  const depths = new Float32Array(count);
  let [nearest, farthest] = [Infinity, -Infinity];
  for (let box = 0, first = 0; box < count; box++, first += BOX_STRIDE) {
    const depth =
      -(shapes[first] + shapes[first + 3] / 2) * toViewer.x -
      (shapes[first + 1] + shapes[first + 4] / 2) * toViewer.y -
      (shapes[first + 2] + shapes[first + 5] / 2) * toViewer.z;
    depths[box] = depth;
    nearest = Math.min(nearest, depth);
    farthest = Math.max(farthest, depth);
  }
  const slicesPerCube = (SLICES - 1) / (farthest - nearest + 1);
  const sliceOf = (box: number): number => Math.trunc((depths[box] - nearest) * slicesPerCube);
  const starts = new Int32Array(SLICES + 1);
  for (let box = 0; box < count; box++) starts[sliceOf(box) + 1]++;
  for (let slice = 1; slice < SLICES; slice++) starts[slice] += starts[slice - 1];
  const order = new Int32Array(count);
  for (let box = 0; box < count; box++) order[starts[sliceOf(box)]++] = box;
  return order;
}
