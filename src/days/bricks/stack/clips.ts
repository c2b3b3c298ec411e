import type { Clip } from '../../../ui/canvas/picture.ts';
import { between, progress, smooth } from '../../../ui/helpers/maths.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import { extremesOf } from '../panels/extremes.ts';
import { identityOf, removedIn, selectedIn } from '../state/brickIdentity.ts';
import type { BrickView } from '../state/brickView.ts';
import { chainReactionOf, waveHeight } from './chainReaction.ts';
import { counterOf } from './counter.ts';
import { dropAt, inFlightOver, landingHeight } from './drop.ts';
import { anglesOf, followingFocus } from './framing.ts';
import { LOOKING_UP } from './lens.ts';
import { CLOSE_UP_LEVELS, type Setting, type StackScene } from './scene.ts';
import { shotOf } from './shot.ts';
import { sceneOf, settingOf, type Situation } from './viewScene.ts';

/** The drop's clip spends this share on the drop, and the rest on going down to look up. */
const DROP_SHARE = 0.76;
const DROP_SECONDS = 12;
const FILMED_LEVELS = 16;

/** A clip has its own camera and time. From the screen it keeps the colours and the X-ray. */
function directed(situation: Situation, change: Partial<BrickView>): Situation {
  const plain = { time: null, cut: null, focus: null, angles: null };
  const modes = { sideBySide: false, wholeTower: false, watching: false };
  const { solved, covered, view } = situation;
  return { solved, covered, view: { ...view, ...plain, ...modes, ...change } };
}

/** A film comes closer to a tall tower than the screen does. */
function closer<Whole extends Setting>(setting: Whole): Whole {
  const isTall = setting.placement.stack.settledHeight > CLOSE_UP_LEVELS;
  return isTall ? { ...setting, closeUpLevels: FILMED_LEVELS } : setting;
}

export function stackClips(situation: Situation): Clip[] {
  if (situation.solved.result.stack.count === 0) return [];
  return [dropClip(situation), ...chainClips(situation), turntableClip(situation)];
}

function dropClip(shown: Situation): Clip {
  const situation = directed(shown, { time: 0, selectedBrick: null });
  const { stack } = situation.solved.result;
  const setting = closer(settingOf(situation));
  const isTall = stack.settledHeight > CLOSE_UP_LEVELS;
  const dropShare = isTall ? DROP_SHARE : 0.92;
  const seconds = isTall ? DROP_SECONDS : 7;
  const inFlight = inFlightOver(stack, seconds * dropShare);
  const start = anglesOf(setting);
  return {
    name: 'drop',
    label: 'The bricks settle',
    seconds,
    shotAt(done) {
      const share = progress(done, 0, dropShare);
      // A tall tower starts slowly, so that the first bricks are seen to land.
      const time = stack.count * (isTall ? between(share, smooth(share), 0.85) : share);
      const lookingUp = isTall ? smooth(progress(done, dropShare, 1)) : 0;
      const followed = followingFocus(setting, landingHeight(stack, stack.dropOrder, time));
      const closeUpLevels = isTall
        ? between(FILMED_LEVELS, CLOSE_UP_LEVELS, lookingUp)
        : setting.closeUpLevels;
      const sceneIn = (palette: Palette): StackScene => ({
        ...sceneOf(situation, palette),
        closeUpLevels,
        placement: dropAt(stack, time, inFlight),
        angles: {
          azimuth: start.azimuth - 90 * (1 - smooth(done)),
          elevation: between(start.elevation, LOOKING_UP, lookingUp),
        },
        focus: { ...followed, z: between(followed.z, closeUpLevels / 2, lookingUp) },
      });
      return { ...shotOf(sceneIn), counter: counterOf(directed(situation, { time })) };
    },
  };
}

/** The selected brick's chain reaction, or else the largest. There may be none. */
function chainClips(shown: Situation): Clip[] {
  const { solved, view, covered } = shown;
  const { stack } = solved.result;
  const selected = selectedIn(solved, view.selectedBrick);
  const isChosen = selected !== null && stack.fallCount[selected] > 0;
  const brick = isChosen ? selected : extremesOf(stack).keystone;
  if (stack.fallCount[brick] === 0 || covered !== 'nothing') return [];
  const selectedBrick = identityOf(removedIn(solved), brick);
  const setting = closer(settingOf(directed(shown, {})));
  const start = anglesOf(setting);
  const shotAt: Clip['shotAt'] = (done) => {
    const reaction = chainReactionOf(stack, brick);
    const share = progress(done, 0.08, 0.96);
    const watchTime = reaction.length * between(share, smooth(share), 0.7);
    const situation = directed(shown, {
      selectedBrick,
      watching: true,
      watchTime,
      angles: { ...start, azimuth: start.azimuth + 40 * (smooth(done) - 0.5) },
      focus: followingFocus(setting, waveHeight(reaction, watchTime) - 3),
    });
    const shot = shotOf((palette) => closer(sceneOf(situation, palette)));
    return { ...shot, counter: counterOf(situation) };
  };
  const label = isChosen ? 'The selected chain reaction' : 'The largest chain reaction';
  return [{ name: 'chain-reaction', label, seconds: stack.fallCount[brick] > 40 ? 10 : 5, shotAt }];
}

/** What the screen shows, turned once round. */
function turntableClip({ solved, view, covered }: Situation): Clip {
  const start = anglesOf(settingOf({ solved, view, covered }));
  // From the front, the perspective would come and go with each quarter turn.
  const elevation = Math.abs(start.elevation) < 14 ? 22 : start.elevation;
  return {
    name: 'turntable',
    label: 'Turntable',
    seconds: 8,
    seamless: true,
    shotAt(done) {
      const angles = { azimuth: start.azimuth + 360 * done, elevation };
      return shotOf((palette) => sceneOf({ solved, covered, view: { ...view, angles } }, palette));
    },
  };
}
