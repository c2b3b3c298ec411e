import type { Size } from '../../../ui/canvas/pen.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { distanceFallen } from '../names.ts';
import { axesOf, RADIANS, type Pane } from './pane.ts';
import type { Placement } from './placement.ts';
import { diagonalOf, type Angles, type Setting } from './scene.ts';

const MOST_COLUMNS = 12;
/** A few bricks far apart would make columns of nothing. */
const LEAST_BRICKS_IN_COLUMN = 40;
/** In pixels. A tower that would be thinner is squeezed in height instead. */
const THINNEST_COLUMN = 44;
const LARGEST_CUBE = 84;
const TITLE_HEIGHT = 30;
const MARGIN = 22;
/** The cut is chosen for this elevation, so that it stays while the camera tilts. */
const USUAL_ELEVATION = 22;
/** A last column of a few bricks looks like debris, so slightly smaller bricks are better. */
const WORTH_WITH_STUB = 0.75;

/** A whole tower, cut into pieces of `levels` levels that stand side by side. */
export interface Columns {
  levels: number;
  unit: number;
  squeeze: number;
}

interface Whole {
  placement: Placement;
  height: number;
  title?: string;
}

function wholesOf({ placement, before, height, cut, subject }: Setting): Whole[] {
  const upTo = (top: number, raise = 0): number => clamp((cut ?? top) + raise, 1, top);
  if (!before) return [{ placement, height: upTo(height) }];
  const fall = subject === null ? 0 : distanceFallen(before.stack, subject);
  return [
    { placement: before, height: upTo(before.stack.snapshotHeight, fall), title: 'Before' },
    { placement, height: upTo(height), title: 'After' },
  ];
}

function countFor(wholes: Whole[], levels: number): number {
  return wholes.reduce((count, { height }) => count + Math.ceil(height / levels), 0);
}

function rulerWidthOf(wholes: Whole[]): number {
  return 14 + 7.5 * String(wholes[0].height).length;
}

function topMarginOf({ before }: Setting): number {
  return before ? TITLE_HEIGHT : 0;
}

function fit(setting: Setting, size: Size, levels: number, elevation: number): Columns {
  const wholes = wholesOf(setting);
  const across = diagonalOf(setting.ground) + 1.5;
  const [tilt, upright] = [Math.sin(elevation * RADIANS), Math.cos(elevation * RADIANS)];
  const width = Math.max(size.width / countFor(wholes, levels) - rulerWidthOf(wholes), 8);
  const height = Math.max(size.height - topMarginOf(setting) - 2 * MARGIN, 20);
  const widest = Math.min(width / across, LARGEST_CUBE);
  const unit = Math.min(widest, height / (levels * upright + across * tilt));
  if (unit === widest || unit * across >= THINNEST_COLUMN) return { levels, unit, squeeze: 1 };
  const squeezed = Math.min(widest, (2 * THINNEST_COLUMN) / across, height / 2 / across);
  const squeeze = (height / squeezed - across * tilt) / (levels * upright);
  return { levels, unit: squeezed, squeeze: Math.min(squeeze, 1) };
}

/** The cut that shows the bricks largest, or `null` if the tower is best left in one piece. */
export function columnsOf(setting: Setting, size: Size, angles: Angles): Columns | null {
  const wholes = wholesOf(setting);
  const room = Math.floor(size.width / (THINNEST_COLUMN + rulerWidthOf(wholes)));
  const filled = Math.ceil(setting.placement.stack.count / LEAST_BRICKS_IN_COLUMN);
  const most = clamp(Math.min(room, filled), wholes.length, MOST_COLUMNS);
  const merit = ({ levels, unit, squeeze }: Columns): number => {
    const hasStub = wholes.some(
      ({ height }) => height > levels && (height % levels || levels) < levels / 4,
    );
    return unit * squeeze * (hasStub ? WORTH_WITH_STUB : 1);
  };
  const [{ levels, squeeze }] = wholes
    .flatMap(({ height }) => Array.from({ length: most }, (_, at) => Math.ceil(height / (at + 1))))
    .filter((each) => countFor(wholes, each) <= most)
    .map((each) => fit(setting, size, each, USUAL_ELEVATION))
    .toSorted((a, b) => merit(b) - merit(a));
  if (countFor(wholes, levels) === 1 && squeeze === 1) return null;
  return fit(setting, size, levels, Math.max(angles.elevation, 0));
}

export function columnPanes(
  setting: Setting,
  size: Size,
  { azimuth, elevation }: Angles,
  { levels, unit, squeeze }: Columns,
): Pane[] {
  const { ground } = setting;
  const wholes = wholesOf(setting);
  const pieces = wholes.flatMap(({ placement, height, title }) =>
    Array.from({ length: Math.ceil(height / levels) }, (_, at) => ({
      placement,
      title: at === 0 ? title : undefined,
      target: { x: ground.width / 2, y: ground.depth / 2, z: (at + 0.5) * levels },
      lowest: at * levels + 1,
      highest: Math.min((at + 1) * levels, height),
    })),
  );
  const width = size.width / pieces.length;
  return pieces.map((piece, at) => ({
    ...piece,
    ...axesOf({ azimuth, elevation: Math.max(elevation, 0) }),
    ground,
    box: { x: at * width, y: 0, width, height: size.height },
    middle: {
      x: (at + 0.5) * width + rulerWidthOf(wholes) / 2 - 4,
      y: (size.height + topMarginOf(setting)) / 2,
    },
    unit,
    squeeze,
    convergence: 0,
  }));
}
