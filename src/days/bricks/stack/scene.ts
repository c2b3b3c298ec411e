import { shallow } from 'zustand/shallow';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { memoEach } from '../../../ui/helpers/memo.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import type { Colouring } from '../colouring.ts';
import type { Placement } from './placement.ts';

export const CLOSE_UP_LEVELS = 22;

export const AXES = ['x', 'y', 'z'] as const;
export type Axis = (typeof AXES)[number];

/** In cubes from the ground's corner. Level n fills z from n - 1 to n. */
export interface StackPoint {
  x: number;
  y: number;
  z: number;
  readonly space?: 'stack';
}

/** The cells that the bricks stand on, in the input's coordinates. */
export interface Ground {
  x: number;
  y: number;
  width: number;
  depth: number;
}

/** In degrees. Both at 0 is the front view, and an elevation below 0 looks up. */
export interface Angles {
  azimuth: number;
  elevation: number;
}

/** What is in the middle of the picture. A zoom of 1 is the close-up. */
export interface Focus extends StackPoint {
  zoom: number;
}

/** An outline, which shows through other bricks so that a buried one can be found. */
export interface Mark {
  brick: Brick;
  colour: string;
  /** In pixels. */
  width?: number;
  /** Tints its faces too. */
  filled?: boolean;
  /** Set beside the tower, with a line to the brick. */
  label?: string;
  /** The lowest z to outline, if not the brick's own. */
  z?: number;
}

export interface Arrow {
  from: Brick;
  to: Brick;
  colour: string;
}

/** What goes over the bricks. Changing it does not draw them again. */
export interface Notes {
  marks?: Mark[];
  arrows?: Arrow[];
  letterOf?: (brick: Brick) => string | null;
}

/** All that a picture of the stack shows, whatever its size. */
export interface StackScene extends Notes {
  placement: Placement;
  /** A second tower, to the left of the first. */
  before?: Placement;
  colouring: Colouring;
  palette: Palette;
  /** Whether the faded bricks are glass. */
  glass: boolean;
  /** A brick that is never lost: a sample includes it and its neighbours, and both towers look at it. */
  subject: Brick | null;
  ground: Ground;
  /** The levels that the whole tower takes up, and those that fill a close-up. */
  height: number;
  closeUpLevels: number;
  /** The highest level shown. */
  cut: number | null;
  /** Without these the camera finds its own place. */
  angles: Angles | null;
  focus: Focus | null;
  wholeTower: boolean;
}

/** What framing needs to know of a scene. */
export type Setting = Omit<StackScene, 'colouring' | 'palette' | 'glass'>;

type Essentials = Pick<StackScene, 'placement' | 'colouring' | 'palette'>;

/** Fills in a scene: all the bricks solid, on their own footprint, with room for the snapshot. */
export function stackScene(given: Essentials & Partial<StackScene>): StackScene {
  return { glass: false, ...stackSetting(given), ...given };
}

export function stackSetting(given: Pick<Setting, 'placement'> & Partial<Setting>): Setting {
  const { stack } = given.placement;
  return {
    subject: null,
    ground: footprintOf(stack),
    height: stack.snapshotHeight,
    closeUpLevels: clamp(given.height ?? closeUpLevelsOf(stack), 1, CLOSE_UP_LEVELS),
    cut: null,
    angles: null,
    focus: null,
    wholeTower: false,
    ...given,
  };
}

const footprintOf = memoEach(({ originX, originY, width, depth }: Stack): Ground => ({
  x: originX,
  y: originY,
  width,
  depth,
}));

/** Whether two scenes differ only in their notes, and in where they want the camera. */
export function hasSameBricks(one: StackScene, other: StackScene): boolean {
  const unseen = { marks: 0, arrows: 0, letterOf: 0, angles: 0, focus: 0 };
  return shallow({ ...one, ...unseen }, { ...other, ...unseen });
}

/** A small stack has room for its snapshot at all times, so the scale holds through the drop. */
export function closeUpLevelsOf({ snapshotHeight, settledHeight }: Stack): number {
  return clamp(Math.min(snapshotHeight, 2 * settledHeight + 4), 1, CLOSE_UP_LEVELS);
}

export function diagonalOf({ width, depth }: Pick<Ground, 'width' | 'depth'>): number {
  return Math.max(1, Math.hypot(width, depth));
}

/** A brick's lowest corner and its size. */
export function boxOf(
  { stack, zOf }: Placement,
  ground: Ground,
  brick: Brick,
  z = zOf(brick),
): { corner: StackPoint; size: StackPoint } {
  const { originX, originY, minX, minY, minZ, maxX, maxY, maxZ } = stack;
  return {
    corner: { x: originX + minX[brick] - ground.x, y: originY + minY[brick] - ground.y, z: z - 1 },
    size: {
      x: maxX[brick] - minX[brick] + 1,
      y: maxY[brick] - minY[brick] + 1,
      z: maxZ[brick] - minZ[brick] + 1,
    },
  };
}

export function middleOf(placement: Placement, ground: Ground, brick: Brick): StackPoint {
  const { corner, size } = boxOf(placement, ground, brick);
  return { x: corner.x + size.x / 2, y: corner.y + size.y / 2, z: corner.z + size.z / 2 };
}
