import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { editText, type Edit } from '../../../workspace/editing.ts';
import { diff } from '../../../workspace/patch.ts';
import { brickWith, identityOf } from '../state/brickIdentity.ts';
import { useBrickView } from '../state/brickView.ts';
import { useSite } from '../state/site.ts';
import { blockOfBrick, blockWithin, formatBlock, type Block } from './block.ts';
import { clearOf, stackOf } from './placing.ts';

// Quick edits run ahead of the picture, so each looks for obstacles in the newest text.

function writeBlock(text: string, stack: Stack, brick: Brick, block: Block): Edit | null {
  const lines = text.split('\n', stack.count);
  const line = formatBlock(clearOf(stack, brick, block));
  if (line === lines[brick]) return null;
  lines[brick] = line;
  return { patch: diff(text, `${lines.join('\n')}\n`) };
}

/** Adds a line for the block, and selects its brick. */
export function placeBlock(block: Block): void {
  editText(22, (text, removed) => {
    const stack = stackOf(text);
    useBrickView.setState({ selectedBrick: identityOf(removed, stack.count), time: null });
    return writeBlock(text, stack, stack.count, block);
  });
}

export function reshapeSelected(change: (block: Block) => Block): void {
  const { selectedBrick } = useBrickView.getState();
  const site = useSite.getState();
  if (selectedBrick === null || !site) return;
  editText(22, (text, removed) => {
    const [stack, brick] = [stackOf(text), brickWith(removed, selectedBrick)];
    if (brick === null || brick >= stack.count) return null;
    return writeBlock(
      text,
      stack,
      brick,
      blockWithin(site.ground, change(blockOfBrick(stack, brick))),
    );
  });
}
