import { pause, playInView, type Clock } from '../../../ui/stage/playback.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import { followDropInGraph } from '../graph/steering.ts';
import { waveHeight } from '../stack/chainReaction.ts';
import { landingHeight } from '../stack/drop.ts';
import { followingFocus, levelsShown } from '../stack/framing.ts';
import { brickNear, middleHeightOf } from '../stack/placement.ts';
import { CLOSE_UP_LEVELS } from '../stack/scene.ts';
import { watchedIn } from '../stack/viewScene.ts';
import { useBrickView, type BrickView } from './brickView.ts';
import { poseNow, refocus, revealSelected, settingNow, stackSize } from './camera.ts';
import { situationNow } from './situation.ts';

// Moves in time: through the drop, and through a chain reaction.

export type Phase = 'before' | 'after' | 'both';

export function phaseOf({ sideBySide, time, watching }: BrickView): Phase | null {
  if (sideBySide) return 'both';
  return watching ? null : time === null ? 'after' : time === 0 ? 'before' : null;
}

/** A brick falls by many close-ups, so the camera and the cut go with the one in view. */
export function showPhase(phase: Phase): void {
  const [was, pose] = [settingNow(), poseNow()];
  const wholeTower = phase === 'both' || (was.wholeTower && !was.before);
  pause();
  useBrickView.setState({
    sideBySide: phase === 'both',
    wholeTower,
    time: phase === 'before' ? 0 : null,
    watching: false,
  });
  followDropInGraph();
  const { placement, height, closeUpLevels } = settingNow();
  if (placement.stack.count === 0) return;
  const riseAt = (z: number): number => {
    const brick = was.subject ?? brickNear(was.placement, z);
    return middleHeightOf(placement, brick) - middleHeightOf(was.placement, brick) || 0;
  };
  if (was.cut !== null)
    useBrickView.setState({ cut: Math.max(1, Math.round(was.cut + riseAt(was.cut))) });
  if (wholeTower || Math.max(height, was.height) <= closeUpLevels) return;
  const isAtFoot = was.subject === null && pose.z <= levelsShown(pose, stackSize()) / 2;
  if (!isAtFoot && !was.wholeTower) refocus({ z: pose.z + riseAt(pose.z) });
  revealSelected();
}

/** The change that keeps the camera at the height `z`, if it is to follow. */
function following(z: number): Partial<BrickView> {
  const { followDrop, wholeTower } = useBrickView.getState();
  const setting = settingNow();
  const isTall = setting.placement.stack.settledHeight > CLOSE_UP_LEVELS;
  return followDrop && isTall && !wholeTower ? { focus: followingFocus(setting, z) } : {};
}

export const dropClock: Clock = {
  getState: useBrickView.getState,
  subscribe: useBrickView.subscribe,
  setState({ time }): void {
    const { stack } = situationNow().solved.result;
    const landing = time === null ? {} : following(landingHeight(stack, stack.dropOrder, time));
    // Side by side shows only the two ends.
    useBrickView.setState({ time, sideBySide: false, ...landing });
    followDropInGraph();
  },
};

export const watchClock: Clock = {
  getState: () => ({ time: useBrickView.getState().watchTime }),
  subscribe: useBrickView.subscribe,
  setState({ time }): void {
    const reaction = watchedIn(situationNow());
    const wave = reaction && following(waveHeight(reaction, stepAt(time, reaction.length)) - 3);
    useBrickView.setState({ watchTime: time, ...wave });
  },
};

/** Plays the selected brick's chain reaction, if it has one. */
export function watchItFall(): void {
  const situation = situationNow();
  if (!watchedIn({ ...situation, view: { ...situation.view, watching: true } })) return;
  const tab = situation.view.tab === 'both' ? 'both' : 'stack';
  useBrickView.setState({ tab, watching: true, time: null, sideBySide: false, cut: null });
  watchClock.setState({ time: 0 });
  playInView(watchClock);
}

export function stopWatching(): void {
  pause();
  useBrickView.setState({ watching: false, watchTime: null });
  revealSelected();
}

export function setFollowing(followDrop: boolean): void {
  useBrickView.setState({ followDrop });
}
