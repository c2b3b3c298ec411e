import type { Size } from '../../../ui/canvas/pen.ts';
import { clamp, progress } from '../../../ui/helpers/maths.ts';
import { columnsOf } from './columns.ts';
import { LOOKING_UP, perspectiveAt, SPREAD } from './lens.ts';
import { RADIANS } from './pane.ts';
import { diagonalOf, type Angles, type Focus, type Setting, type StackPoint } from './scene.ts';

/** In pixels. */
const LARGEST_FITTED_CUBE = 104;
const LARGEST_CUBE = 200;
const THINNEST_TOWER = 36;
/** Room for the rulers, which a small picture has less of. */
const MARGIN = 84;

export const ELEVATIONS = [LOOKING_UP - 6, 90] as const;

/** Where the camera is, for one size of picture. At the target a cube takes `unit` pixels. */
export interface Pose extends Angles, StackPoint {
  unit: number;
}

/** A tower reads best from the side, and a flat pile from higher up. */
export function anglesOf({ angles, ground, placement, closeUpLevels }: Setting): Angles {
  const isFlat = diagonalOf(ground) > 4 * Math.max(placement.stack.snapshotHeight, closeUpLevels);
  const { azimuth, elevation } = angles ?? { azimuth: 32, elevation: isFlat ? 42 : 22 };
  return { azimuth, elevation: clamp(elevation, ...ELEVATIONS) };
}

/** Pixels for a cube so that the ground and `levels` levels fit, from any side. */
function fittingUnit(setting: Setting, picture: Size, angles: Angles, levels: number): number {
  const elevation = Math.max(angles.elevation, 0);
  const [tilt, upright] = [Math.sin(elevation * RADIANS), Math.cos(elevation * RADIANS)];
  const [radius, half] = [(diagonalOf(setting.ground) + 1) / 2, levels / 2];
  const [width, height] = [picture.width / (setting.before ? 2 : 1), picture.height].map(
    (side) => side - Math.min(MARGIN, 0.17 * side),
  );
  // What is nearer than the target looks larger. The azimuth must not change the scale.
  const growth = perspectiveAt({ azimuth: 0, elevation }) * SPREAD;
  const tall = Math.max(
    half * upright + radius * tilt + growth * Math.abs(radius * upright - half * tilt),
    half * upright - radius * tilt + growth * (radius * upright + half * tilt),
  );
  const wide = radius + (growth * half * tilt * width) / picture.height;
  return Math.min(width / 2 / wide, height / 2 / tall, LARGEST_FITTED_CUBE);
}

/** Pixels for a cube at a zoom of 1. */
function closeUpUnit(setting: Setting, size: Size, angles = anglesOf(setting)): number {
  // Looking up, the camera steps back as its lens widens.
  const steppedBack = 1 - 0.34 * progress(angles.elevation, 0, LOOKING_UP);
  return steppedBack * fittingUnit(setting, size, angles, setting.closeUpLevels);
}

/** The least and the most pixels that zooming can give a cube. */
export function unitLimits(setting: Setting, size: Size): [number, number] {
  const whole = fittingUnit(setting, size, anglesOf(setting), setting.height);
  const readable = THINNEST_TOWER / diagonalOf(setting.ground);
  return [Math.max(whole / 2, Math.min(readable, closeUpUnit(setting, size) / 2)), LARGEST_CUBE];
}

/** The corners of the box that holds the target. The stack can be pushed aside, but not out of sight. */
export function targetLimits(setting: Setting, size: Size, unit: number): [StackPoint, StackPoint] {
  const { ground, height, cut } = setting;
  const leeway = size.width / (setting.before ? 8 : 4) / unit;
  // Above the cut there is nothing to look at.
  const z = Math.min(height, cut ?? height);
  return [
    { x: -leeway, y: -leeway, z: 0 },
    { x: ground.width + leeway, y: ground.depth + leeway, z },
  ];
}

/** Where the scene wants the camera. */
export function poseOf(setting: Setting, size: Size): Pose {
  const { ground, height, closeUpLevels, focus } = setting;
  const angles = anglesOf(setting);
  const middle = { x: ground.width / 2, y: ground.depth / 2 };
  if (setting.wholeTower) {
    const unit =
      columnsOf(setting, size, angles)?.unit ?? fittingUnit(setting, size, angles, height);
    return { ...angles, ...middle, z: height / 2, unit };
  }
  const { x, y, z, zoom } = focus ?? { ...middle, z: closeUpLevels / 2, zoom: 1 };
  const unit = clamp(zoom * closeUpUnit(setting, size), ...unitLimits(setting, size));
  const [least, most] = targetLimits(setting, size, unit);
  return {
    ...angles,
    x: clamp(x, least.x, most.x),
    y: clamp(y, least.y, most.y),
    z: clamp(z, least.z, most.z),
    unit,
  };
}

/** The reverse of `poseOf`, for a close-up. */
export function focusOf(setting: Setting, size: Size, pose: Pose): Focus {
  const { x, y, z, unit } = pose;
  return { x, y, z, zoom: unit / closeUpUnit(setting, size, pose) };
}

/** How many levels the picture's height covers. */
export function levelsShown({ unit, elevation }: Pose, size: Size): number {
  return size.height / (unit * Math.max(Math.cos(elevation * RADIANS), 0.5));
}

/** The step for a pan by cubes on the screen. Upward it climbs a tall tower, and glides over a flat pile. */
export function panStep(setting: Setting, angles: Angles, right: number, up: number): StackPoint {
  const [azimuth, elevation] = [angles.azimuth * RADIANS, angles.elevation * RADIANS];
  const climbs = angles.elevation < (setting.height > diagonalOf(setting.ground) ? 70 : 12);
  const away = climbs ? 0 : up / Math.sin(elevation);
  return {
    x: right * Math.cos(azimuth) - away * Math.sin(azimuth),
    y: right * Math.sin(azimuth) + away * Math.cos(azimuth),
    z: climbs ? up / Math.cos(elevation) : 0,
  };
}

/** The focus that keeps bricks in sight as they land at about the height `z`. */
export function followingFocus(
  { ground, closeUpLevels, height, focus }: Setting,
  z: number,
): Focus {
  const from = focus ?? { x: ground.width / 2, y: ground.depth / 2, zoom: 1 };
  const lowest = closeUpLevels / 2 / Math.max(from.zoom, 1);
  const fitsWhole = height <= closeUpLevels && from.zoom <= 1;
  return { ...from, z: fitsWhole ? lowest : Math.max(z + 3, lowest) };
}
