import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Snapshot } from '../../../core/bricks/stack.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import type { Cell } from '../stack/picking.ts';
import { AXES, type Axis, type Ground } from '../stack/scene.ts';

export interface BlockEnd extends Cell {
  z: number;
}

/** A brick in the hand: its low end, in the input's coordinates, and how it runs from there. */
export interface Block extends BlockEnd {
  axis: Axis;
  length: number;
}

export function blockOfBrick(snapshot: Snapshot, brick: Brick): Block {
  const { originX, originY, minX, minY, minZ, maxX, maxY, maxZ } = snapshot;
  const spans = {
    x: maxX[brick] - minX[brick],
    y: maxY[brick] - minY[brick],
    z: maxZ[brick] - minZ[brick],
  };
  const axis = AXES.find((each) => spans[each] > 0) ?? 'x';
  const low = { x: originX + minX[brick], y: originY + minY[brick], z: minZ[brick] };
  return { ...low, axis, length: spans[axis] + 1 };
}

export function highEnd({ x, y, z, axis, length }: Block): BlockEnd {
  const end = { x, y, z };
  end[axis] += length - 1;
  return end;
}

export function formatBlock(block: Block): string {
  return [block, highEnd(block)].map(({ x, y, z }) => `${x},${y},${z}`).join('~');
}

/** The level block that starts at `from` and comes nearest to `to`. */
export function blockFromTo(from: BlockEnd, to: Cell): Block {
  const axis = Math.abs(to.y - from.y) > Math.abs(to.x - from.x) ? 'y' : 'x';
  const length = Math.abs(to[axis] - from[axis]) + 1;
  return { ...from, [axis]: Math.min(from[axis], to[axis]), axis, length };
}

export function shift<Thing extends Cell>(thing: Thing, by: Cell): Thing {
  return { ...thing, x: thing.x + by.x, y: thing.y + by.y };
}

/** Along x, then along y, then upright. */
export function turn(block: Block): Block {
  return { ...block, axis: AXES[(AXES.indexOf(block.axis) + 1) % AXES.length] };
}

export function lengthen(block: Block, cubes: number): Block {
  return { ...block, length: Math.max(1, block.length + cubes) };
}

export function overlap(one: Block, other: Block): boolean {
  const [oneEnd, otherEnd] = [highEnd(one), highEnd(other)];
  return AXES.every((axis) => one[axis] <= otherEnd[axis] && other[axis] <= oneEnd[axis]);
}

export function cellWithin({ x, y, width, depth }: Ground, cell: Cell): Cell {
  return { x: clamp(cell.x, x, x + width - 1), y: clamp(cell.y, y, y + depth - 1) };
}

/** Slides a block back onto the ground, and shortens it if it is longer than that. */
export function blockWithin(ground: Ground, block: Block): Block {
  const room = { x: ground.width, y: ground.depth, z: Infinity };
  const length = Math.min(block.length, room[block.axis]);
  room[block.axis] -= length - 1;
  return { ...block, ...cellWithin({ ...ground, width: room.x, depth: room.y }, block), length };
}
