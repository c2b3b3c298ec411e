import type { Counter } from '../../../ui/canvas/picture.ts';
import { countOf } from '../../../core/words.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import { selectedIn } from '../state/brickIdentity.ts';
import { fallenAt } from './chainReaction.ts';
import { watchedIn, type Situation } from './viewScene.ts';

/** The number that a picture is about. */
export function counterOf(situation: Situation): Counter {
  const { solved, view, covered } = situation;
  const { stack, part1, brickLines } = solved.result;
  const selected = selectedIn(solved, view.selectedBrick);
  const watched = watchedIn(situation);
  const ofAll = `${countOf(stack.count, 'brick')} in all`;
  if (selected !== null && covered === 'nothing') {
    const note = `without line ${brickLines[selected]}`;
    if (!watched) return { label: 'Would fall', value: stack.fallCount[selected], note };
    const value = fallenAt(watched, stepAt(view.watchTime, watched.length));
    return { label: 'Bricks fallen', value, note };
  }
  if (view.time !== null && !view.sideBySide)
    return {
      label: 'Bricks landed',
      value: Math.floor(stepAt(view.time, stack.count)),
      note: ofAll,
    };
  return { label: 'Safe to remove', value: part1, note: ofAll, reveals: 1 };
}
