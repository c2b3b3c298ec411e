import { shallow } from 'zustand/shallow';
import type { Size } from '../../../../ui/canvas/pen.ts';
import type { Watchable } from '../../../../ui/canvas/useCanvas.ts';
import { focusOf, poseOf, type Pose } from '../framing.ts';
import { distanceFor } from '../lens.ts';
import type { Angles, Focus, Setting } from '../scene.ts';
import type { TowerControls } from './TowerControls.ts';

export interface Steering {
  /** A gesture has turned the camera, or moved it. The scene is expected to take the change in. */
  onMove?: (change: { angles?: Angles; focus?: Focus }) => void;
  /** A gesture has zoomed in on a tower in columns, where there is no one place to go. */
  onLeaveColumns?: () => void;
}

const HAIR = 1e-3;

function isTurned(one: Pose, other: Pose): boolean {
  const turn = Math.abs(one.azimuth - other.azimuth) % 360;
  return Math.min(turn, 360 - turn) + Math.abs(one.elevation - other.elevation) > 10 * HAIR;
}

function isMoved(one: Pose, other: Pose): boolean {
  const shift = Math.hypot(one.x - other.x, one.y - other.y, one.z - other.z);
  return shift + Math.abs(Math.log(one.unit / other.unit)) > HAIR;
}

/** Keeps the controls and the scene agreed on where the camera is going. */
export class Rig {
  #last?: { setting: Setting; size: Size; goal: Pose };
  #isUserSteering = false;

  readonly takeOver = (): void => {
    this.#isUserSteering = true;
  };

  /** Sends the camera wherever the scene newly wants it. */
  follow(controls: TowerControls, setting: Setting, size: Size): void {
    const last = this.#last;
    const isSameSize = shallow(last?.size, size);
    if (last?.setting === setting && isSameSize) return;
    const wasInColumns = controls.isInColumns;
    const goal = poseOf(setting, size);
    controls.fitTo(setting, size);
    this.#last = { setting, size, goal };
    if (last && isSameSize && !isTurned(goal, last.goal) && !isMoved(goal, last.goal)) return;

    this.#isUserSteering = false;
    const rest = isSameSize && last?.setting.placement.stack === setting.placement.stack;
    // Where the bricks have moved too, a gliding camera would lose those that it is to stay with.
    const target = rest && last.setting.placement === setting.placement && !wasInColumns;
    controls.goTo(goal, { target, rest });
  }

  /** Tells the scene's owner where a gesture is taking the camera. */
  report(controls: TowerControls, source: Watchable<Setting>, size: Size, to: Steering): void {
    if (!this.#isUserSteering || !this.#last || !to.onMove) return;
    const end = controls.pose(true);
    const [turned, moved] = [isTurned(end, this.#last.goal), isMoved(end, this.#last.goal)];
    if (moved && controls.isInColumns && end.unit > 1.02 * this.#last.goal.unit)
      return to.onLeaveColumns?.();
    if (!turned && !moved) return;
    to.onMove({
      ...(turned && { angles: { azimuth: end.azimuth % 360, elevation: end.elevation } }),
      ...(moved && !controls.isInColumns && { focus: focusOf(this.#last.setting, size, end) }),
    });
    const setting = source.getState();
    const goal = poseOf(setting, size);
    controls.fitTo(setting, size);
    this.#last = { setting, size, goal };
    // A tilt changes what fits.
    if (turned) void controls.dollyTo(distanceFor(goal.unit, size), true);
  }
}
