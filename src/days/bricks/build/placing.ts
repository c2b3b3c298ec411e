import type { Brick } from '../../../core/bricks/numbering.ts';
import { formatBrick, type Stack } from '../../../core/bricks/stack.ts';
import { PUZZLES } from '../../../core/puzzles.ts';
import { blockOfBrick, formatBlock, highEnd, overlap, type Block } from './block.ts';

export function stackOf(cleanText: string): Stack {
  const { analyse, empty } = PUZZLES[22];
  return (cleanText === '' ? empty!() : analyse(cleanText).finish()).stack;
}

/** Raises a block until no other brick is in its way. `brick` is the one that it replaces or adds. */
export function clearOf(stack: Stack, brick: Brick, block: Block): Block {
  let raised = block;
  // In drop order, a brick that the block has passed cannot be met again.
  for (const other of stack.dropOrder) {
    const obstacle = blockOfBrick(stack, other);
    if (other !== brick && overlap(raised, obstacle))
      raised = { ...block, z: highEnd(obstacle).z + 1 };
  }
  return raised;
}

/** Where a clear block comes to rest, according to the solver. */
export function landingOf(stack: Stack, brick: Brick, block: Block): Block {
  const lines = Array.from({ length: stack.count }, (_, each) => formatBrick(stack, each));
  lines[brick] = formatBlock(block);
  return { ...block, z: stackOf(lines.join('\n')).settledZ[brick] };
}
