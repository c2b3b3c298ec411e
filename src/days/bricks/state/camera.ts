import { create } from 'zustand';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Zoomable } from '../../../ui/canvas/PanZoom.ts';
import type { Size } from '../../../ui/canvas/pen.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { columnsOf } from '../stack/columns.ts';
import { ELEVATIONS, focusOf, levelsShown, panStep, poseOf, type Pose } from '../stack/framing.ts';
import { middleOf, type Angles, type Focus, type Setting } from '../stack/scene.ts';
import { settingOf } from '../stack/viewScene.ts';
import { useBrickView } from './brickView.ts';
import { situationNow } from './situation.ts';

// The view says where the stack's camera is going. These are its moves.

/** A brick farther than this share of the picture from its middle is not well in view. */
const WELL_IN_VIEW = 0.3;

export const useStackSize = create<Size>(() => ({ width: 800, height: 600 }));

export const stackSize = useStackSize.getState;

export function resizeStack(size: Size): void {
  useStackSize.setState(size);
}

export function settingNow(): Setting {
  return settingOf(situationNow());
}

export function poseNow(): Pose {
  return poseOf(settingNow(), stackSize());
}

function isInColumns(): boolean {
  const setting = settingNow();
  return setting.wholeTower && columnsOf(setting, stackSize(), poseNow()) !== null;
}

/** Leaves the whole tower, if need be. What `change` leaves out stays, within the camera's limits. */
export function refocus(change: Partial<Focus>): void {
  const [setting, size] = [settingNow(), stackSize()];
  const from = { ...focusOf(setting, size, poseNow()), ...(isInColumns() && { zoom: 1 }) };
  const wanted = { ...setting, wholeTower: false, focus: { ...from, ...change } };
  const focus = focusOf(wanted, size, poseOf(wanted, size));
  useBrickView.setState({ wholeTower: false, focus });
}

/** Takes in what a gesture has done. */
export function moveCamera(change: { angles?: Angles; focus?: Focus }): void {
  useBrickView.setState({ ...change, ...(change.focus && { wholeTower: false }) });
}

/** A view up the tower starts at its foot. */
export function lookFrom(angles: Angles | null): void {
  const fromFoot = angles !== null && angles.elevation < 0;
  useBrickView.setState({ angles, ...(fromFoot && { wholeTower: false, focus: null }) });
}

export function orbitBy(azimuth: number, elevation: number): void {
  const pose = poseNow();
  const lowest = isInColumns() ? 0 : ELEVATIONS[0];
  useBrickView.setState({
    angles: {
      azimuth: (pose.azimuth + azimuth) % 360,
      elevation: clamp(pose.elevation + elevation, lowest, ELEVATIONS[1]),
    },
  });
}

/** Moves the camera by pixels. */
export function panBy(right: number, up: number): void {
  const pose = poseNow();
  const { x, y, z } = panStep(settingNow(), pose, right / pose.unit, up / pose.unit);
  refocus({ x: pose.x + x, y: pose.y + y, z: pose.z + z });
}

/** Goes to a height, close up. */
export function climbTo(z: number): void {
  refocus(useBrickView.getState().wholeTower ? { z, zoom: 1 } : { z });
}

export function climbBy(levels: number): void {
  climbTo(poseNow().z + levels);
}

export function goToGround(): void {
  useBrickView.setState({ wholeTower: false, focus: null });
}

/** From the whole tower to a close-up at a brick's height. Side by side is for the selected one. */
export function zoomInAt(brick: Brick): void {
  const { placement, ground, before, subject } = settingNow();
  climbTo(middleOf(placement, ground, before ? (subject ?? brick) : brick).z);
}

/** Brings the selected brick near the middle, unless it is well in view, and from under the cut. */
export function revealSelected(): void {
  const { placement, ground, subject, cut, wholeTower } = settingNow();
  if (subject === null) return;
  const middle = middleOf(placement, ground, subject);
  if (cut !== null && cut < middle.z) useBrickView.setState({ cut: Math.ceil(middle.z) });
  if (wholeTower) return;
  const [pose, size] = [poseNow(), stackSize()];
  const room = Math.min(size.width, size.height) / pose.unit;
  const isCropped = Math.max(ground.width, ground.depth) > room;
  const aside = Math.hypot(middle.x - pose.x, middle.y - pose.y);
  const isZoomedIn = (useBrickView.getState().focus?.zoom ?? 1) > 1;
  const levels = levelsShown(pose, size);
  if (isZoomedIn && isCropped && aside > WELL_IN_VIEW * room) refocus(middle);
  else if (!showsAll() && Math.abs(middle.z - pose.z) > WELL_IN_VIEW * levels)
    refocus({ z: Math.max(middle.z, WELL_IN_VIEW * levels) });
}

function showsAll(): boolean {
  const { focus, height, closeUpLevels } = settingNow();
  return focus === null && height <= closeUpLevels;
}

/** Returns from the whole tower or a zoom to the plain close-up, at the selected brick if any. */
function showCloseUp(): void {
  const { ground, focus } = settingNow();
  useBrickView.setState({
    wholeTower: false,
    focus: focus && { x: ground.width / 2, y: ground.depth / 2, z: focus.z, zoom: 1 },
  });
  revealSelected();
}

export function toggleWholeTower(): void {
  if (useBrickView.getState().wholeTower) showCloseUp();
  else stackZoom.fit();
}

/** Zooming in goes to the selected brick, and zooming out drifts back to the tower's axis. */
function zoomBy(factor: number): void {
  const setting = settingNow();
  const { placement, ground, subject } = setting;
  if (isInColumns()) {
    if (factor < 1) return;
    return subject === null ? showCloseUp() : zoomInAt(subject);
  }
  const { x, y, zoom } = focusOf(setting, stackSize(), poseNow());
  const selected = subject === null ? undefined : middleOf(placement, ground, subject);
  const drifted = {
    x: ground.width / 2 + (x - ground.width / 2) * factor,
    y: ground.depth / 2 + (y - ground.depth / 2) * factor,
  };
  const place = factor < 1 ? drifted : Number.isFinite(selected?.z) ? selected : {};
  refocus({ ...place, zoom: zoom * factor });
}

export const stackZoom: Zoomable = {
  zoomBy,
  fit: () => useBrickView.setState({ wholeTower: true }),
};

export function toggleCut(): void {
  const { placement, ground, subject, cut } = settingNow();
  // It starts at the selected brick, or else in the middle of the view.
  const z = (subject !== null && middleOf(placement, ground, subject).z) || poseNow().z;
  cutAt(cut === null ? Math.max(1, Math.ceil(z)) : null);
}

export function cutAt(cut: number | null): void {
  useBrickView.setState({ cut });
}
