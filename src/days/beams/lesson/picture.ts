import type { Grid } from '../../../core/beams/grid.ts';
import type { Camera } from '../../../ui/canvas/camera.ts';
import type { Pen, Size } from '../../../ui/canvas/pen.ts';
import type { Frame, Picture, Shot } from '../../../ui/canvas/picture.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import type { Look } from '../draw/look.ts';
import { mix } from '../../../ui/theme/ramp.ts';
import { plotOf, type Plot } from '../draw/plot.ts';
import type { Demo } from './demos/demo.ts';

/** Learners count tiles, so the lines between them are plainer than in Explore. */
const ruled = memoEach((look: Look): Look => ({ ...look, rule: mix(look.rule, look.quiet, 0.45) }));

export function extentOf(demo: Demo, grid: Grid, time: number, view: Size): Size {
  return demo.extent?.(time, view) ?? grid;
}

/** Where the grid is drawn when all that the demo shows fills the frame. */
export function plotFor(
  demo: Demo,
  grid: Grid,
  pen: Pen,
  frame: Frame,
  { time, camera }: { time: number; camera?: Camera | null },
): Plot {
  const { width, height } = extentOf(demo, grid, time, frame);
  const whole = plotOf(
    pen,
    { ...frame, without: demo.without },
    { ...grid, width, height },
    camera,
  );
  return {
    ...whole,
    grid,
    look: ruled(whole.look),
    firstRow: Math.min(whole.firstRow, grid.height - 1),
    firstColumn: Math.min(whole.firstColumn, grid.width - 1),
    endRow: Math.min(whole.endRow, grid.height),
    endColumn: Math.min(whole.endColumn, grid.width),
  };
}

/** A step's figure for export: as it stands, or its whole timeline as a clip. */
export function pictureOf(
  { id, title }: { id: string; title: string },
  demo: Demo,
  grid: Grid,
  screen: { time: () => number; size: () => Size },
): Picture {
  const shotAt = (time: number): Shot => ({
    draw: (pen, frame) => demo.draw(plotFor(demo, grid, pen, frame, { time }), time, null),
  });
  const clip = {
    name: id,
    label: title,
    seconds: clamp(Math.round(demo.seconds), 3, 15),
    shotAt: (done: number) => shotAt(done * demo.length),
  };
  return {
    name: `lesson-${id}`,
    size: screen.size,
    legend: demo.legend,
    draw: (pen, frame) => shotAt(screen.time()).draw(pen, frame),
    clips: () => [clip],
  };
}
