import type { Grid } from '../../../core/beams/grid.ts';
import { UNREACHED, type Trace } from '../../../core/beams/trace.ts';
import { project, type Camera } from '../../../ui/canvas/camera.ts';
import type { Frame } from '../../../ui/canvas/picture.ts';
import { between, clamp, progress, smooth } from '../../../ui/helpers/maths.ts';
import { worldOf } from './world.ts';

/** West, north, east and south, in tiles. */
type Bounds = [number, number, number, number];

/** In tiles: how much more than the light is in view to begin with. */
const OPENING_SPAN = 9;
/** In pixels, for the bars and numbers. */
const EDGE_ROOM = 64;
const SAMPLES = 24;
/** By this share of the steps the camera has come to rest on the whole grid. */
const SETTLED = 0.5;

/** A camera that starts close on the entry, and draws back to keep the spreading light in view. */
export function spreadCamera(grid: Grid, trace: Trace): (time: number, frame: Frame) => Camera {
  const boundsOfStep = litBounds(grid, trace);
  const last = trace.stepCount - 1;
  const boundsAt = (time: number, side: number): number => {
    const step = clamp(time, 0, last);
    const [before, after] = [Math.floor(step), Math.ceil(step)].map((at) => boundsOfStep[side][at]);
    return between(before, after, step % 1);
  };
  return (time, frame) => {
    const settling = smooth(progress(time, 0, last * SETTLED) ** 2);
    const whole: Bounds = [0, 0, grid.width, grid.height];
    // The mean over a stretch of steps ahead glides, where the light's own reach moves in jerks.
    const ahead = 3 + time * 0.7;
    const [west, north, east, south] = whole.map((end, side) => {
      let sum = 0;
      for (let at = 0; at < SAMPLES; at++) sum += boundsAt(time + (ahead * at) / SAMPLES, side);
      return between(sum / SAMPLES, end, settling);
    });
    const spare = Math.min(OPENING_SPAN, grid.width / 4) * (1 - settling);
    const shown = { width: east - west + spare, height: south - north + spare };
    const fit = (size: typeof shown): number =>
      worldOf(size, [...(frame.without ?? []), 'axes']).fitScale(frame);
    const zoom = Math.max(1, fit(shown) / fit(grid));
    const { unit } = project(worldOf(grid, frame.without), frame, { x: 0, y: 0, zoom });
    // Near an edge the light stays off centre, so that the frame is full of grid.
    const place = (middle: number, tiles: number, pixels: number): number => {
      const reach = Math.min((pixels / 2 - EDGE_ROOM) / unit, tiles / 2);
      return clamp(middle, reach, tiles - reach);
    };
    const x = place((west + east) / 2, grid.width, frame.width);
    return { x, y: place((north + south) / 2, grid.height, frame.height), zoom };
  };
}

/** For each side, how far the light has got by each step. */
function litBounds({ width, height }: Grid, { tileSteps, stepCount }: Trace): Int32Array[] {
  const sides = [width, height, 0, 0].map((start) => new Int32Array(stepCount).fill(start));
  const [west, north, east, south] = sides;
  for (let row = 0, tile = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const step = tileSteps[tile++];
      if (step === UNREACHED) continue;
      west[step] = Math.min(west[step], column);
      north[step] = Math.min(north[step], row);
      east[step] = Math.max(east[step], column + 1);
      south[step] = Math.max(south[step], row + 1);
    }
  }
  sides.forEach((side, at) => {
    const farther = at < 2 ? Math.min : Math.max;
    for (let step = 1; step < stepCount; step++) side[step] = farther(side[step], side[step - 1]);
  });
  return sides;
}
