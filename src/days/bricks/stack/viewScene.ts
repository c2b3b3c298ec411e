import type { Brick } from '../../../core/bricks/numbering.ts';
import { listOf, type Stack } from '../../../core/bricks/stack.ts';
import { memoEach, memoLast } from '../../../ui/helpers/memo.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { colourBricks, throughXray, type Colouring, type Covered } from '../colouring.ts';
import { letterOf } from '../names.ts';
import { PAINTS } from '../paints.ts';
import { selectedIn } from '../state/brickIdentity.ts';
import type { BrickView } from '../state/brickView.ts';
import type { Collapse } from '../state/collapseBetween.ts';
import type { BuildingSite } from '../state/site.ts';
import {
  chainReactionAt,
  chainReactionOf,
  waveColouring,
  type ChainReaction,
} from './chainReaction.ts';
import { dropAt } from './drop.ts';
import { heightLeft } from './flight.ts';
import { placedAt, type Placement } from './placement.ts';
import {
  closeUpLevelsOf,
  stackSetting,
  type Mark,
  type Setting,
  type StackScene,
} from './scene.ts';

const MOST_OUTLINED = 12;
/** Building needs a good view of the ground. */
const OVER_THE_PLOT = { azimuth: 32, elevation: 34 };

/** All that decides what Explore shows of a stack. */
export interface Situation {
  solved: Solved<22>;
  view: BrickView;
  covered: Covered;
  /** While the bricks fall after an edit: the move, and the share of it that is done. */
  collapse?: Collapse;
  moved?: number;
  /** While bricks are being edited. */
  site?: BuildingSite | null;
  hovered?: Brick | null;
}

// A scene is drawn again only when its parts are new objects.
const latestDrop = memoLast((stack: Stack, time: number) => dropAt(stack, time));
const snapshotOf = memoEach((stack: Stack) => dropAt(stack, 0));
const latestWave = memoLast(chainReactionAt);
const latestWaveColouring = memoLast(waveColouring);
const latestCollapse = memoLast((collapse: Collapse, moved: number): Placement => {
  const { stack, fromZ, farthestFall, farthestRise } = collapse;
  const zOf = (brick: Brick): number => {
    const fall = fromZ[brick] - stack.settledZ[brick];
    // What comes back up, on Undo, does not hop.
    const left = fall > 0 ? heightLeft(fall, moved) : fall * (1 - moved) ** 2;
    return stack.settledZ[brick] + left;
  };
  return placedAt(stack, zOf, Math.max(farthestFall, farthestRise));
});

/** The chain reaction that is being watched, if any. */
export function watchedIn({ solved, view, covered }: Situation): ChainReaction | null {
  const { stack } = solved.result;
  const selected = selectedIn(solved, view.selectedBrick);
  if (!view.watching || covered !== 'nothing' || selected === null) return null;
  return stack.fallCount[selected] > 0 ? chainReactionOf(stack, selected) : null;
}

function placementOf(situation: Situation): Placement {
  const { solved, view, collapse, moved = 1 } = situation;
  const { stack } = solved.result;
  const watched = watchedIn(situation);
  if (watched) return latestWave(watched, stepAt(view.watchTime, watched.length));
  const time = stepAt(view.sideBySide ? null : view.time, stack.count);
  if (collapse?.stack === stack && time === stack.count) return latestCollapse(collapse, moved);
  return latestDrop(stack, time);
}

/** The levels that the whole tower takes up. */
export function heightOf(stack: Stack, { sideBySide, time }: BrickView): number {
  const isSettled = sideBySide || stepAt(time, stack.count) === stack.count;
  return Math.max(isSettled ? stack.settledHeight : stack.snapshotHeight, closeUpLevelsOf(stack));
}

export function settingOf(situation: Situation): Setting {
  const { solved, view, site } = situation;
  const { stack } = solved.result;
  const { cut, angles, focus, wholeTower, sideBySide } = view;
  return stackSetting({
    placement: placementOf(situation),
    before: sideBySide ? snapshotOf(stack) : undefined,
    subject: selectedIn(solved, view.selectedBrick),
    height: Math.max(heightOf(stack, view), site?.levels ?? 0),
    closeUpLevels: site ? Math.ceil(0.7 * site.levels) : closeUpLevelsOf(stack),
    ...(site && { ground: site.ground }),
    cut,
    angles: angles ?? (site ? OVER_THE_PLOT : null),
    focus,
    wholeTower,
  });
}

export function sceneOf(situation: Situation, palette: Palette): StackScene {
  const { solved, view } = situation;
  return {
    ...settingOf(situation),
    colouring: colouringOf(situation, palette),
    palette,
    glass: view.xray,
    marks: marksOf(situation, palette),
    letterOf: letterOf(solved, 0) ? (brick) => letterOf(solved, brick) : undefined,
  };
}

export function colouringOf(situation: Situation, palette: Palette): Colouring {
  const { solved, view, covered, collapse, site } = situation;
  const watched = watchedIn(situation);
  if (watched) return latestWaveColouring(watched, stepAt(view.watchTime, watched.length), palette);
  // Whoever is building needs to see all the bricks.
  const emphasis = site ? { ...view, selectedBrick: null } : { ...view, collapse };
  const colouring = colourBricks(solved, { ...emphasis, covered }, palette);
  return view.xray && covered === 'nothing'
    ? throughXray(colouring, solved.result.stack)
    : colouring;
}

function marksOf(situation: Situation, palette: Palette): Mark[] {
  const { solved, view, hovered = null } = situation;
  const { stack, brickLines } = solved.result;
  const selected = selectedIn(solved, view.selectedBrick);
  const watched = watchedIn(situation);
  const marks: Mark[] = [];
  const stepped = stack.dropOrder[(view.time ?? 0) - 1] as Brick | undefined;
  if (stepped !== undefined && !view.sideBySide)
    marks.push({ brick: stepped, colour: palette.text });
  if (selected !== null && !watched)
    for (const brick of listOf(stack.supporters, selected).subarray(0, MOST_OUTLINED))
      marks.push({ brick, colour: palette.muted, width: 1 });
  if (hovered !== null && hovered < stack.count)
    marks.push({ brick: hovered, colour: palette.text, width: 1.5 });
  if (selected !== null)
    marks.push({
      brick: selected,
      colour: PAINTS[palette.scheme].selected,
      filled: true,
      label: letterOf(solved, selected) ? undefined : `Line ${brickLines[selected]}`,
      z: watched ? stack.settledZ[selected] : undefined,
    });
  return marks;
}
