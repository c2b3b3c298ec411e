import type { Pen } from '../../../ui/canvas/pen.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import { DARK, isLit, type Colouring } from './colouring.ts';
import { drawBars, drawEntryArrow } from './entryBars.ts';
import { drawFlashes, frontOf, hotRays } from './front.ts';
import { drawLight } from './light.ts';
import { drawEnds, drawPreviewWay, frameRegion } from './marks.ts';
import { drawPieces } from './pieces.ts';
import type { Plot } from './plot.ts';
import { drawArrows, linesAlong, raysOf } from './rays.ts';
import { drawFloor, drawNumbers, drawTileLines } from './rulers.ts';
import type { GridScene } from './scene.ts';
import { LayerPainter } from './tileLayer.ts';

const ARROW_UNIT = 24;
/** How much of its strength the light keeps when it steps back for something else. */
const [DIMMED, UNDER_LOOPS] = [0.42, 0.28];

/** What a canvas keeps from one frame to the next. */
const paintersOf = memoEach((_pen: Pen) => ({
  tiles: new LayerPainter(),
  loops: new LayerPainter(),
  preview: new LayerPainter(),
}));

/**
 * Draws a scene: on the screen, in a figure or for export. Says whether the picture is complete.
 * If the plot is `hurried`, a huge one takes several calls.
 */
export function drawGrid(plot: Plot, scene: GridScene): boolean {
  const { pen, near, look } = plot;
  const { colouring, trace, time, loops, preview } = scene;
  const painters = paintersOf(pen);
  const strength = loops ? UNDER_LOOPS : scene.dimmed || preview?.added ? DIMMED : 1;
  const step = Math.floor(time);
  drawFloor(plot);

  pen.save();
  pen.globalAlpha = strength;
  let complete = painters.tiles.draw(plot, colouring, step, trace);
  pen.globalAlpha = 1;
  if (loops) complete = painters.loops.draw(plot, loops, 0) && complete;
  if (preview?.added && !near) complete = painters.preview.draw(plot, preview.added, 0) && complete;
  drawTileLines(plot);

  const front = near && trace ? frontOf(plot, trace, time) : undefined;
  const rays = near ? raysOf(plot, colouring, step) : [];
  const ways = (scene.ways ?? []).map(({ beams, gold, ...style }) => ({
    ...style,
    ends: linesAlong(plot, beams),
    colour: gold ? look.hues.gold : look.hot,
  }));
  drawLight(plot, [
    ...rays.map((each) => ({ ...each, opacity: strength })),
    ...(near && preview?.added ? raysOf(plot, preview.added, 0) : []),
    ...ways,
    ...(front ? hotRays(plot, front) : []),
  ]);
  pen.globalAlpha = strength;
  if (plot.unit >= ARROW_UNIT) drawArrows(plot, colouring, step);
  pen.restore();

  if (near) drawPieces(plot, strikesOf(scene, colouring));
  if (front) drawFlashes(plot, front);
  if (near && trace) drawEnds(plot, trace, time);
  if (preview) drawPreviewWay(plot, preview.way);
  if (scene.bars && !plot.without?.includes('entryBars')) drawBars(plot, scene.bars);
  if (scene.entry !== undefined) drawEntryArrow(plot, scene.entry);
  for (const region of scene.framed ?? []) frameRegion(plot, region);
  drawNumbers(plot);
  return complete;
}

function strikesOf({ trace, time }: GridScene, colouring: Colouring): (tile: number) => boolean {
  if (trace) return (tile) => isLit(trace.tileSteps[tile], time);
  return (tile) => colouring.tileShade(tile, time) !== DARK;
}
