import { CameraControlsImpl } from '@react-three/drei/core/CameraControls.js';
import { Box3, Spherical, Vector3 } from 'three';
import type { Size } from '../../../../ui/canvas/pen.ts';
import { prefersReducedMotion } from '../../../../ui/theme/motion.ts';
import { columnsOf } from '../columns.ts';
import { ELEVATIONS, panStep, poseOf, targetLimits, unitLimits, type Pose } from '../framing.ts';
import { distanceFor } from '../lens.ts';
import { RADIANS } from '../pane.ts';
import type { Setting } from '../scene.ts';

const FRAME_SECONDS = 1 / 60;
/** A glide ends once it has less than this many pixels to go. */
const ARRIVED = 0.6;

/** drei's damped controls, in the terms of a `Pose`. */
export class TowerControls extends CameraControlsImpl {
  #setting?: Setting;
  #size: Size = { width: 1, height: 1 };
  #isGliding = false;
  /** Whether the picture is a whole tower in columns, which can only be turned. */
  isInColumns = false;

  /** Where the camera is, or with `atEnd` where it is gliding to. */
  pose(atEnd: boolean): Pose {
    const { radius, theta, phi } = this.getSpherical(new Spherical(), atEnd);
    const { x, y, z } = this.getTarget(new Vector3(), atEnd);
    const degrees = (angle: number): number => Math.round((angle / RADIANS) * 1000) / 1000;
    const angles = { azimuth: degrees(theta), elevation: degrees(Math.PI / 2 - phi) };
    return { x, y, z, ...angles, unit: distanceFor(radius, this.#size) };
  }

  /** Sets what gestures can do in a scene. */
  fitTo(setting: Setting, size: Size): void {
    [this.#setting, this.#size] = [setting, size];
    // Zooming towards the pointer reads it.
    Object.assign(this.camera, { aspect: size.width / size.height });
    const goal = poseOf(setting, size);
    this.isInColumns = setting.wholeTower && columnsOf(setting, size, goal) !== null;
    const [least, most] = this.isInColumns ? [goal.unit, Infinity] : unitLimits(setting, size);
    this.minDistance = distanceFor(most, size);
    this.maxDistance = distanceFor(Math.min(least, goal.unit), size);
    this.maxPolarAngle = (90 - (this.isInColumns ? 0 : ELEVATIONS[0])) * RADIANS;
    this.dollyToCursor = !this.isInColumns && !setting.before;
    const limits = targetLimits(setting, size, goal.unit).map((at) => new Vector3().copy(at));
    this.setBoundary(new Box3(...limits).expandByPoint(new Vector3().copy(goal)));
  }

  /** Goes to a pose the short way round. The parts that `glides` leaves out jump. */
  goTo(pose: Pose, glides: { target: boolean; rest: boolean }): void {
    const turns = Math.round((this.pose(false).azimuth - pose.azimuth) / 360);
    const azimuth = (pose.azimuth + 360 * turns) * RADIANS;
    void this.rotateTo(azimuth, (90 - pose.elevation) * RADIANS, glides.rest);
    void this.dollyTo(distanceFor(pose.unit, this.#size), glides.rest);
    void this.moveTo(pose.x, pose.y, pose.z, glides.target);
  }

  /** A pan keeps the camera's pivot in the tower. */
  override truck(right: number, down: number, glides?: boolean): Promise<void> {
    if (!this.#setting || this.isInColumns) return Promise.resolve();
    const end = this.pose(true);
    const { x, y, z } = panStep(this.#setting, end, right, -down);
    return this.moveTo(end.x + x, end.y + y, end.z + z, glides);
  }

  override update(seconds: number): boolean {
    // The base class's constructor calls this, before our own fields exist.
    if (!(#isGliding in (this as object))) return super.update(seconds);
    // After an idle spell, the time since the last frame would finish a new glide at once.
    const step = this.#isGliding ? seconds : FRAME_SECONDS;
    const hasMoved = super.update(prefersReducedMotion() ? 1000 : step);
    this.#isGliding = this.#pixelsToGo() > ARRIVED;
    // Damping would go on for a second more, drawing frames that all look the same.
    if (!this.#isGliding) this.stop();
    return hasMoved;
  }

  #pixelsToGo(): number {
    const [now, end] = [this.pose(false), this.pose(true)];
    const turn = Math.hypot(end.azimuth - now.azimuth, end.elevation - now.elevation) * RADIANS;
    const zoom = Math.abs(Math.log(end.unit / now.unit));
    const shift = Math.hypot(end.x - now.x, end.y - now.y, end.z - now.z);
    return shift * now.unit + ((turn + zoom) * this.#size.height) / 2;
  }
}
