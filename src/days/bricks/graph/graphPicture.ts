import type { GraphLayout } from '../../../core/bricks/graphLayout.ts';
import { project } from '../../../ui/canvas/camera.ts';
import type { PanZoom } from '../../../ui/canvas/PanZoom.ts';
import { clipTo } from '../../../ui/canvas/pen.ts';
import type { Clip, Drawing, Picture } from '../../../ui/canvas/picture.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { PALETTES, type Palette } from '../../../ui/theme/palette.ts';
import { drawGraph } from './drawGraph.ts';
import { frontAt, ROW_PITCH, worldOf } from './geometry.ts';
import { arrivalsAt, graphLegend, type GraphScene } from './scene.ts';

/** An export may be in either theme. */
type SceneIn = (palette: Palette) => GraphScene;

const READABLE_UNIT = 32;
const MOST_COLUMNS = 8;
const LONGEST_SIDE = 4000;
/** Room for the labels left of each column. */
const MARGIN = 80;

export function graphPicture(sceneIn: SceneIn, camera: PanZoom): Picture {
  const scene = sceneIn(PALETTES.dark);
  return {
    name: 'support-graph',
    vector: true,
    overlays: ['axes'],
    size: () => camera.size(),
    legend: (palette) =>
      graphLegend(sceneIn(palette).colouring.legend, scene.layout.isTree, scene.showsFalls),
    draw: (pen, frame) =>
      drawGraph(pen, { ...frame, ...camera.projection(frame) }, sceneIn(frame.palette)),
    clips: () => [growth(sceneIn, scene)],
    columns: { label: 'Whole graph in columns', ...inColumns(sceneIn, scene.layout) },
  };
}

/** The camera rises with the top of the graph, from the ground to the last brick. */
function growth(sceneIn: SceneIn, { stack, layout }: GraphScene): Clip {
  const world = worldOf(layout, null, true);
  return {
    name: 'growth',
    label: layout.isTree ? 'The dominator tree grows' : 'The support graph grows',
    seconds: clamp(stack.count / 2, 3, 20),
    shotAt(progress) {
      const landed = progress * stack.count;
      return {
        counter: { label: 'Bricks landed', value: Math.floor(landed) },
        draw(pen, frame): void {
          const zoom = Math.max(
            1,
            Math.min(frame.width / (world.width + 4), READABLE_UNIT) / world.fitScale(frame),
          );
          const reach = frame.height / 2 / (zoom * world.fitScale(frame));
          const y = Math.min(
            frontAt(stack, layout, landed).y + reach / 2,
            world.height + 0.3 - reach,
          );
          const projection = project(world, frame, { x: world.width / 2, y, zoom });
          const scene = { ...sceneIn(frame.palette), arrivalOf: arrivalsAt(stack, landed) };
          drawGraph(pen, { ...frame, ...projection }, scene);
        },
      };
    },
  };
}

/** Cut between rows, into as many columns as make a picture a little wider than tall. */
function inColumns(sceneIn: SceneIn, layout: GraphLayout): Drawing {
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
    async draw(pen, frame): Promise<void> {
      for (let at = 0; at < count; at++) {
        await frame.breathe?.(at / count);
        pen.save();
        pen.translate(at * column.width, 0);
        clipTo(pen, { x: 0, y: 0, ...column });
        const top = ((at + 1) * span - rows * ROW_PITCH) * unit;
        drawGraph(pen, { ...frame, ...column, left: MARGIN, top, unit }, sceneIn(frame.palette));
        pen.restore();
      }
    },
  };
}
