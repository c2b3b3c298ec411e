import { formatBrick, listOf, type Stack } from '../../core/bricks/stack.ts';
import { identityOf } from './state/brickIdentity.ts';
import type { Solved } from '../../workspace/workspace.ts';
import { countOf } from '../../ui/theme/format.ts';
import type { Description } from '../../ui/stage/Tooltip.tsx';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** In a small input each brick has a letter, as in the puzzle. */
export function letterOf({ document, result }: Solved<22>, brick: number): string | null {
  const { removedBricks } = document.provenance;
  if (result.stack.count + removedBricks.length > LETTERS.length) return null;
  return LETTERS[identityOf(removedBricks, brick)] ?? null;
}

/** Its letter, or else its line. */
export function labelOf(solved: Solved<22>, brick: number): string {
  return letterOf(solved, brick) ?? String(solved.result.brickLines[brick]);
}

export function nameOf(solved: Solved<22>, brick: number): string {
  const letter = letterOf(solved, brick);
  return `Brick ${letter ? `${letter}, ` : ''}on line ${solved.result.brickLines[brick]}`;
}

export function settledText(stack: Stack, brick: number): string {
  return formatBrick(stack, brick, stack.settledZ[brick]);
}

export function distanceFallen({ minZ, settledZ }: Stack, brick: number): number {
  return minZ[brick] - settledZ[brick];
}

export function describeBrick(solved: Solved<22>, brick: number): Description {
  const { stack } = solved.result;
  const under = listOf(stack.supporters, brick).length;
  const falls = stack.fallCount[brick];
  return {
    title: nameOf(solved, brick),
    lines: [
      `Lands at ${settledText(stack, brick)} on ${under ? countOf(under, 'brick') : 'the ground'}`,
      falls ? `Without it, ${countOf(falls, 'brick')} would fall` : 'Safe to remove',
    ],
  };
}
