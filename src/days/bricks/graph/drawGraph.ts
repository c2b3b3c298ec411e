import type { Projection } from '../../../ui/canvas/camera.ts';
import type { Pen } from '../../../ui/canvas/pen.ts';
import type { Frame } from '../../../ui/canvas/picture.ts';
import { drawBoldEdge, drawEdges } from './edges.ts';
import { bricksWithin, graphPointAt, keepingWidth } from './geometry.ts';
import { drawGround, drawLevelLabels, drawLevelLines, labelledRows } from './levels.ts';
import { drawLabels, drawNodes, drawRing } from './nodes.ts';
import type { GraphPlot } from './plot.ts';
import type { GraphScene } from './scene.ts';

const MOST_NODES = 2500;

export function drawGraph(pen: Pen, frame: Frame & Projection, scene: GraphScene): void {
  const plot: GraphPlot = { ...frame, ...keepingWidth(scene.layout, frame, frame), ...scene, pen };
  const { layout, arrows = [], rings = [] } = scene;
  const [from, to] = [
    graphPointAt(plot, { x: 0, y: 0 }),
    graphPointAt(plot, { x: frame.width, y: frame.height }),
  ];
  const bricks = bricksWithin(layout, from, to, MOST_NODES);
  const levels = frame.without?.includes('axes') ? [] : labelledRows(plot);
  drawLevelLines(plot, levels);
  drawGround(plot);
  // An edge may cross the view with both ends outside it, so a small graph tries them all.
  drawEdges(plot, layout.order.length <= MOST_NODES ? layout.order : bricks);
  for (const arrow of arrows) drawBoldEdge(plot, arrow.from, arrow.to, arrow.colour);
  drawNodes(plot, bricks);
  drawLabels(plot, bricks);
  for (const { brick, colour } of rings) drawRing(plot, brick, colour);
  drawLevelLabels(plot, levels);
}
