import type { Size } from '../../../ui/canvas/pen.ts';
import type { Picture } from '../../../ui/canvas/picture.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { stackClips } from './clips.ts';
import { counterOf } from './counter.ts';
import { diagonalOf } from './scene.ts';
import { shotOf } from './shot.ts';
import { colouringOf, sceneOf, settingOf, type Situation } from './viewScene.ts';

const CLOSE_UP_ASPECT = 0.9;
const COLUMN_HEIGHT = 720;
const LEVELS_PER_COLUMN = 32;
const COLUMN_WIDTH = 300;
const MOST_COLUMNS = 12;

/** The stack as the exports see it. `now` gives what the screen shows. */
export function stackPicture(now: () => Situation, size: () => Size): Picture {
  const whole = (): Situation => {
    const situation = now();
    return { ...situation, view: { ...situation.view, wholeTower: true } };
  };
  return {
    ...shotOf((palette) => sceneOf(now(), palette)),
    name: 'brick-stack',
    size,
    overlays: ['axes'],
    get aspect() {
      const { wholeTower, before, ground, closeUpLevels } = settingOf(now());
      const isWide = wholeTower || before || diagonalOf(ground) > 1.5 * closeUpLevels;
      return isWide ? undefined : CLOSE_UP_ASPECT;
    },
    get overflows() {
      return !settingOf(now()).wholeTower;
    },
    get counter() {
      return counterOf(now());
    },
    legend: (palette) => colouringOf(now(), palette).legend,
    clips: () => stackClips(now()),
    columns: {
      ...shotOf((palette) => sceneOf(whole(), palette)),
      label: 'Whole tower in columns',
      size: () => sizeInColumns(whole()),
    },
  };
}

/** Wide enough for columns that can be read closely. */
function sizeInColumns(situation: Situation): Size {
  const { height, cut, ground, before } = settingOf(situation);
  const levels = Math.min(height, cut ?? height) + (before?.stack.snapshotHeight ?? 0);
  const columns = Math.round(levels / Math.max(LEVELS_PER_COLUMN, 2 * diagonalOf(ground)));
  return { width: COLUMN_WIDTH * clamp(columns, 2, MOST_COLUMNS), height: COLUMN_HEIGHT };
}
