import { shallow } from 'zustand/shallow';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { ARROWS } from '../../../ui/canvas/PanZoom.ts';
import { getSolved } from '../../../workspace/workspace.ts';
import { RADIANS } from '../stack/pane.ts';
import type { Cell, Hit } from '../stack/picking.ts';
import type { Ground } from '../stack/scene.ts';
import type { StackTool } from '../stack/useGestures.ts';
import { pickInStack, selectedBrick } from '../state/actions.ts';
import {
  blockOfBrick,
  blockWithin,
  cellWithin,
  shift,
  blockFromTo,
  type Block,
  type BlockEnd,
} from './block.ts';
import { placeBlock, reshapeSelected } from './edits.ts';
import { useHand } from './hand.ts';
import { clearOf, landingOf } from './placing.ts';

const shownStack = (): Stack => getSolved(22).result.stack;

/** Shows where a block would land, in place of `brick` or else as a new one. */
function showGhost(block: Block | null, brick: Brick = shownStack().count): void {
  const stack = shownStack();
  const ghost = block && landingOf(stack, brick, clearOf(stack, brick, block));
  if (!shallow(ghost, useHand.getState().ghost)) useHand.setState({ ghost });
}

/** The step on the ground that looks most like an arrow key's direction. */
function stepOf(key: string, azimuth: number): Cell | undefined {
  const arrow = ARROWS[key];
  const angle = Math.round(azimuth / 90) * 90 * RADIANS;
  const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  return arrow && { x: arrow.x * cos + arrow.y * sin, y: arrow.x * sin - arrow.y * cos };
}

/** Drags out new bricks. By keyboard, they are dropped from above all the others. */
export function placingTool(ground: Ground): StackTool {
  let block: Block | null = null;
  let drag: { from: BlockEnd; level: number } | null = null;
  let cursor = { from: cellWithin(ground, ground), to: cellWithin(ground, ground) };

  const hold = (next: Block | null): void => {
    if (shallow(next, block)) return;
    block = next;
    showGhost(block);
  };
  const cubeOver = ({ x, y, brick }: Hit): BlockEnd => ({
    ...cellWithin(ground, { x, y }),
    z: brick === null ? 1 : shownStack().maxZ[brick] + 1,
  });
  const cursorBlock = (): Block =>
    blockFromTo({ ...cursor.from, z: shownStack().snapshotHeight + 1 }, cursor.to);
  const letGo = (): void => {
    drag = null;
    hold(null);
  };
  return {
    down(hit): boolean {
      if (!hit) return false;
      drag = { from: cubeOver(hit), level: hit.z };
      hold(blockFromTo(drag.from, drag.from));
      return true;
    },
    move(hit, cellAtHeight): void {
      if (!drag) return hold(hit && blockFromTo(cubeOver(hit), hit));
      const to = hit?.z === drag.level ? hit : (cellAtHeight(drag.level) ?? hit);
      if (to) hold(blockFromTo(drag.from, cellWithin(ground, to)));
    },
    up(): void {
      if (block) placeBlock(block);
      letGo();
    },
    cancel: letGo,
    key({ key, shiftKey }, azimuth): boolean {
      const step = stepOf(key, azimuth);
      if (step) {
        const to = cellWithin(ground, shift(cursor.to, step));
        cursor = { from: shiftKey ? cursor.from : to, to };
        hold(cursorBlock());
      } else if (key === 'Enter') {
        placeBlock(block ?? cursorBlock());
        letGo();
      }
      return step !== undefined || key === 'Enter';
    },
  };
}

/** Selects a brick and slides it sideways. */
export function movingTool(ground: Ground): StackTool {
  let drag: { brick: Brick; level: number; from?: Cell; by: Cell } | null = null;

  const letGo = (): void => {
    drag = null;
    showGhost(null);
  };
  return {
    down(hit): boolean {
      if (hit?.brick === undefined || hit.brick === null) return false;
      if (hit.brick !== selectedBrick()) pickInStack(hit.brick);
      drag = { brick: hit.brick, level: hit.z, by: { x: 0, y: 0 } };
      return true;
    },
    move(_, cellAtHeight): void {
      const to = drag && cellAtHeight(drag.level);
      if (!drag || !to) return;
      drag.from ??= to;
      const by = { x: to.x - drag.from.x, y: to.y - drag.from.y };
      if (shallow(by, drag.by)) return;
      drag.by = by;
      showGhost(blockWithin(ground, shift(blockOfBrick(shownStack(), drag.brick), by)), drag.brick);
    },
    up(): void {
      const by = drag?.by;
      if (by) reshapeSelected((block) => shift(block, by));
      letGo();
    },
    cancel: letGo,
    key({ key }, azimuth): boolean {
      const step = selectedBrick() === null ? undefined : stepOf(key, azimuth);
      if (step) reshapeSelected((block) => shift(block, step));
      return step !== undefined;
    },
  };
}
