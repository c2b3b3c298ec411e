import type { StackResult } from '../../../core/analyse.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { offsetOfLine } from '../../../worker/problem.ts';
import { editText } from '../../../workspace/editing.ts';
import { getSolved, type Solved } from '../../../workspace/workspace.ts';
import { brickWith, identityOf, removedIn } from './brickIdentity.ts';

const rising = (identities: number[]): number[] => identities.toSorted((a, b) => a - b);

/** Removes a brick of the shown stack from the input. */
export function disintegrate(brick: Brick): void {
  const identity = identityOf(removedIn(getSolved(22)), brick);
  editText(22, (text, removed) => {
    const position = brickWith(removed, identity);
    if (position === null) return null;
    const start = offsetOfLine(text, position + 1);
    const end = text.indexOf('\n', start) + 1 || text.length;
    return {
      patch: { start, length: end - start, text: '' },
      removedItems: rising([...removed, identity]),
    };
  });
}

/** Lines deleted by hand count as disintegrated, and lines typed back into their place as restored. */
export function removedAfterTyping(
  before: Solved<22>,
  text: string,
  result: StackResult,
): number[] {
  const removed = removedIn(before);
  const lost = before.result.stack.count - result.stack.count;
  if (lost === 0) return removed;
  const oldLines = (before.result.cleanText ?? before.document.text).split('\n');
  const newLines = (result.cleanText ?? text).split('\n');
  const fewer = Math.min(before.result.stack.count, result.stack.count);
  let first = 0;
  while (first < fewer && oldLines[first] === newLines[first]) first++;
  if (lost > 0) {
    const gone = Array.from({ length: lost }, (_, at) => identityOf(removed, first + at));
    return rising([...removed, ...gone]);
  }
  const [above, below] = [identityOf(removed, first - 1), identityOf(removed, first)];
  const restored = new Set(removed.filter((each) => each > above && each < below).slice(0, -lost));
  return removed.filter((identity) => !restored.has(identity));
}
