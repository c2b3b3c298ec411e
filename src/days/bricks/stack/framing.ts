import type { Stack } from '../../../core/bricks/stack.ts';
import type { BrickView } from '../state/brickView.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import { clamp } from '../../../ui/maths.ts';
import type { Size } from '../../../ui/canvas/pen.ts';
import { distanceFallen } from '../names.ts';
import { momentAt, type Moment } from './drop.ts';
import { axesOf, RADIANS, type Angles, type Pane, type Vector } from './pane.ts';

export const CLOSE_UP_LEVELS = 22;
const LARGEST_FITTED_CUBE = 84;
const LARGEST_CUBE = 200;
/** A tower that would be thinner than this many pixels is squeezed in height instead. */
const THINNEST_TOWER = 64;

export interface Focus extends Vector {
  zoom: number;
}

/** The camera that a view comes to, for one stack and one size of picture. */
export interface Framing extends Focus {
  angles: Angles;
  /** Pixels for a cube at a zoom of 1, the close-up. */
  closeUpUnit: number;
}

/** A tower reads best from the side, and a flat pile from higher up. */
function defaultAngles(stack: Stack): Angles {
  return { azimuth: 32, elevation: diagonalOf(stack) > 4 * stack.snapshotHeight ? 42 : 22 };
}

/** The height that the view has to cover. */
export function towerHeight(stack: Stack, { time, sideBySide }: BrickView): number {
  const settled = !sideBySide && stepAt(time, stack.count) === stack.count;
  return settled ? Math.max(stack.settledHeight, closeUpLevels(stack)) : stack.snapshotHeight;
}

/** A small stack has room for its snapshot at all times, so the scale holds through the drop. */
function closeUpLevels({ snapshotHeight, settledHeight }: Stack): number {
  return Math.max(1, Math.min(snapshotHeight, CLOSE_UP_LEVELS, 2 * settledHeight + 4));
}

export function diagonalOf({ width, depth }: Stack): number {
  return Math.max(1, Math.hypot(width, depth));
}

/** Pixels for a cube so that the footprint and `levels` levels fit, from any side. */
function fittingUnit(stack: Stack, size: Size, { elevation }: Angles, levels: number): number {
  const across = diagonalOf(stack) + 1;
  const upright = levels * Math.cos(elevation * RADIANS) + across * Math.sin(elevation * RADIANS);
  const [width, height] = [size.width - 70, size.height - 64].map((room) => Math.max(room, 20));
  return Math.min(width / across, height / upright, LARGEST_FITTED_CUBE);
}

export function framingOf(stack: Stack, view: BrickView, picture: Size): Framing {
  const size = { ...picture, width: picture.width / (view.sideBySide ? 2 : 1) };
  const { azimuth, elevation } = view.angles ?? defaultAngles(stack);
  const angles = { azimuth, elevation: clamp(elevation, 0, 90) };
  const height = towerHeight(stack, view);
  const levels = closeUpLevels(stack);
  const closeUpUnit = fittingUnit(stack, size, angles, levels);
  const wholeZoom = fittingUnit(stack, size, angles, height) / closeUpUnit;
  const middle = { x: stack.width / 2, y: stack.depth / 2 };
  const { x, y, z, zoom } = view.wholeTower
    ? { ...middle, z: height / 2, zoom: wholeZoom }
    : (view.focus ?? { ...middle, z: levels / 2, zoom: 1 });
  const allowedZoom = clamp(zoom, wholeZoom / 2, LARGEST_CUBE / closeUpUnit);
  // The stack can be pushed aside, but not out of sight.
  const leeway = size.width / 4 / (closeUpUnit * allowedZoom);
  return {
    x: clamp(x, -leeway, stack.width + leeway),
    y: clamp(y, -leeway, stack.depth + leeway),
    // Above the cut there is nothing to look at.
    z: view.wholeTower ? z : clamp(z, 0, Math.min(height, view.cut ?? height)),
    zoom: allowedZoom,
    angles,
    closeUpUnit,
  };
}

/** The tower at `moment`, or for Side by side the towers before and after the drop. */
export function panesOf(
  moment: Moment,
  view: BrickView,
  size: Size,
  selected: number | null,
): Pane[] {
  const { stack } = moment;
  const { x, y, z, zoom, angles, closeUpUnit } = framingOf(stack, view, size);
  const rise = closeUpUnit * zoom;
  const unit = Math.max(rise, Math.min(closeUpUnit, THINNEST_TOWER / diagonalOf(stack)));
  const pane: Pane = {
    ...axesOf(angles, unit, rise),
    moment,
    box: { x: 0, y: 0, ...size },
    target: { x, y, z },
    middle: { x: size.width / 2, y: size.height / 2 },
    lowest: 1,
    highest: Math.min(
      view.cut ?? Infinity,
      Math.max(towerHeight(stack, view), moment.collapse ? stack.snapshotHeight : 0),
    ),
  };
  if (!view.sideBySide) return [pane];

  const half = size.width / 2;
  const apart = Math.min(half / 2, (diagonalOf(stack) * unit) / 2 + 90);
  // Close up, one height would show different bricks, so both look at the selected one.
  const anchored =
    selected !== null && !view.wholeTower && stack.snapshotHeight * rise > size.height;
  const fallen = anchored ? distanceFallen(stack, selected) : 0;
  return [
    { ...pane, title: 'Before', moment: momentAt(stack, 0), target: { x, y, z: z + fallen } },
    { ...pane, title: 'After' },
  ].map((side, at) => ({
    ...side,
    box: { ...pane.box, x: at * half, width: half },
    middle: { x: half + (at ? apart : -apart) + 10, y: pane.middle.y + 8 },
  }));
}
