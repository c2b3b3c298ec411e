import { useBrickView } from '../state/brickView.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { clamp } from '../../../ui/maths.ts';
import type { Pen, Size } from '../../../ui/canvas/pen.ts';
import type { Frame, Picture } from '../../../ui/canvas/picture.ts';
import { selectedBrick } from '../state/actions.ts';
import { colouringOf } from '../colouring.ts';
import { drawAnnotations } from './annotations.ts';
import type { BrickRenderer } from './BrickRenderer.ts';
import { currentFraming, getPictureSize } from './camera.ts';
import { momentAt, timelineOf } from './drop.ts';
import { following } from './follow.ts';
import { diagonalOf, panesOf, towerHeight } from './framing.ts';
import { drawBackdrop } from './ground.ts';
import { axesOf, RADIANS, type Pane } from './pane.ts';
import { momentOf, sceneOf } from './scene.ts';

const LEVELS_PER_COLUMN = 32;
const MOST_COLUMNS = 12;
const COLUMN_HEIGHT = 720;
const RULER_WIDTH = 72;

/** The stack, for export. `afterwards` is called once the WebGL canvas has been borrowed. */
export function towerPicture(
  solved: Solved<22>,
  renderer: BrickRenderer,
  afterwards: () => void,
): Picture {
  const draw = (pen: Pen, frame: Frame, panes: Pane[]): void => {
    const scene = sceneOf(solved, frame.palette, panes);
    drawBackdrop(pen, scene);
    renderer.copyTo(pen, scene, frame);
    drawAnnotations(pen, scene);
    afterwards();
  };
  return {
    name: 'brick-stack',
    timeline: timelineOf(solved.result.stack),
    legend: (palette) => colouringOf(solved, palette).legend,
    size: getPictureSize,
    draw: (pen, frame) => draw(pen, frame, panesAt(solved, frame)),
    columns: {
      label: 'Whole tower in columns',
      size: () => columnsOf(solved).size,
      draw: (pen, frame) => draw(pen, frame, columnsOf(solved).panes),
    },
  };
}

function panesAt(solved: Solved<22>, { time, width, height }: Frame): Pane[] {
  const { stack } = solved.result;
  const shown = useBrickView.getState();
  const selected = selectedBrick();
  if (time === undefined)
    return panesOf(momentOf(solved, shown), shown, { width, height }, selected);
  // A video is framed for the snapshot throughout, so that its scale never jumps.
  const view = following(stack, { ...shown, time: 0 }, time);
  return panesOf(momentAt(stack, time, true), view, { width, height }, selected);
}

/** The whole tower, cut into equal pieces that stand side by side. */
function columnsOf(solved: Solved<22>): { size: Size; panes: Pane[] } {
  const { stack } = solved.result;
  const view = { ...useBrickView.getState(), sideBySide: false };
  const height = Math.min(towerHeight(stack, view), view.cut ?? Infinity);
  const diagonal = diagonalOf(stack);
  const count = clamp(
    Math.round(height / Math.max(LEVELS_PER_COLUMN, 2 * diagonal)),
    1,
    MOST_COLUMNS,
  );
  const levels = Math.ceil(height / count);
  const angles = { ...currentFraming().angles };
  angles.elevation = Math.min(angles.elevation, 45);
  const [tilt, upright] = [
    Math.sin(angles.elevation * RADIANS),
    Math.cos(angles.elevation * RADIANS),
  ];
  const room = COLUMN_HEIGHT - 80;
  const unit = Math.min(
    Math.max(room / (levels * upright + diagonal * tilt), 70 / diagonal),
    900 / diagonal,
    60,
  );
  const rise = Math.min(unit, (room - diagonal * tilt * unit) / (levels * upright));
  const width = Math.ceil((diagonal + 1) * unit + RULER_WIDTH);
  const panes = Array.from({ length: count }, (_, at) => ({
    ...axesOf(angles, unit, rise),
    moment: momentOf(solved, view),
    box: { x: at * width, y: 0, width, height: COLUMN_HEIGHT },
    target: { x: stack.width / 2, y: stack.depth / 2, z: (at + 0.5) * levels },
    middle: { x: (at + 0.5) * width + RULER_WIDTH / 4, y: COLUMN_HEIGHT / 2 },
    lowest: at * levels + 1,
    highest: Math.min((at + 1) * levels, height),
  }));
  return { size: { width: count * width, height: COLUMN_HEIGHT }, panes };
}
