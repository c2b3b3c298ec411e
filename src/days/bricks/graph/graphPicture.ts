import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { clamp } from '../../../ui/maths.ts';
import { clipTo } from '../../../ui/canvas/pen.ts';
import type { Drawing, Picture } from '../../../ui/canvas/picture.ts';
import { drawGraph, graphLegend } from './drawGraph.ts';
import { ROW_PITCH } from './geometry.ts';
import { graphCamera } from './graphCamera.ts';

const READABLE_UNIT = 32;
const MOST_COLUMNS = 8;
const LONGEST_SIDE = 4000;
/** Room for the labels left of each column. */
const MARGIN = 80;

export function graphPicture(solved: Solved<22>, layout: GraphLayout): Picture {
  return {
    name: 'support-graph',
    vector: true,
    size: () => graphCamera.size(),
    legend: (palette) => graphLegend(solved, palette),
    draw: (pen, frame) =>
      drawGraph(pen, { ...frame, ...graphCamera.projection(frame) }, solved, layout),
    columns: { label: 'Whole graph in columns', ...inColumns(solved, layout) },
  };
}

/** Cut between rows, into as many columns as make a picture a little wider than tall. */
function inColumns(solved: Solved<22>, layout: GraphLayout): Drawing {
  // The ground counts as a row.
  const rows = layout.rowZ.length + 1;
  const count = clamp(
    Math.round(Math.sqrt((1.5 * rows * ROW_PITCH) / (layout.slotCount + 8))),
    1,
    MOST_COLUMNS,
  );
  const span = Math.ceil(rows / count) * ROW_PITCH;
  const unit = Math.min(
    READABLE_UNIT,
    LONGEST_SIDE / span,
    (LONGEST_SIDE / count - MARGIN) / layout.slotCount,
  );
  const column = {
    width: Math.ceil(layout.slotCount * unit) + MARGIN + 16,
    height: Math.ceil(span * unit),
  };
  return {
    size: () => ({ width: count * column.width, height: column.height }),
    draw(pen, frame): void {
      for (let at = 0; at < count; at++) {
        pen.save();
        pen.translate(at * column.width, 0);
        clipTo(pen, { x: 0, y: 0, ...column });
        const top = ((at + 1) * span - rows * ROW_PITCH) * unit;
        drawGraph(pen, { ...frame, ...column, left: MARGIN, top, unit }, solved, layout);
        pen.restore();
      }
    },
  };
}
