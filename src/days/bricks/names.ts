import type { Brick } from '../../core/bricks/numbering.ts';
import { formatBrick, listOf, type Stack } from '../../core/bricks/stack.ts';
import type { Description } from '../../ui/stage/Tooltip.tsx';
import { countOf } from '../../core/words.ts';
import type { Solved } from '../../workspace/workspace.ts';
import { identityOf, removedIn } from './state/brickIdentity.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** In a small input each brick has a letter, as in the puzzle. */
export function letterOf(solved: Solved<22>, brick: Brick): string | null {
  const removedBricks = removedIn(solved);
  if (solved.result.stack.count + removedBricks.length > LETTERS.length) return null;
  return LETTERS[identityOf(removedBricks, brick)] ?? null;
}

/** Its letter, or else its line. */
export function labelOf(solved: Solved<22>, brick: Brick): string {
  return letterOf(solved, brick) ?? String(solved.result.brickLines[brick]);
}

export function nameOf(solved: Solved<22>, brick: Brick): string {
  const letter = letterOf(solved, brick);
  return `Brick ${letter ? `${letter}, ` : ''}on line ${solved.result.brickLines[brick]}`;
}

export function settledText(stack: Stack, brick: Brick): string {
  return formatBrick(stack, brick, stack.settledZ[brick]);
}

export function distanceFallen({ minZ, settledZ }: Stack, brick: Brick): number {
  return minZ[brick] - settledZ[brick];
}

/** With `withFalls` off, it says nothing that Hide answers covers. */
export function describeBrick(solved: Solved<22>, brick: Brick, withFalls: boolean): Description {
  const { stack } = solved.result;
  const under = listOf(stack.supporters, brick).length;
  const falls = stack.fallCount[brick];
  const landing = `Lands at ${settledText(stack, brick)} on ${under ? countOf(under, 'brick') : 'the ground'}`;
  const outcome = falls ? `Without it, ${countOf(falls, 'brick')} would fall` : 'Safe to remove';
  return { title: nameOf(solved, brick), lines: withFalls ? [landing, outcome] : [landing] };
}
