import { create } from 'zustand';
import type { Brick } from '../../../core/bricks/numbering.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';

/** The brick under the pointer. */
export const useHover = create<{ brick: Brick | null; at?: ViewPoint }>(() => ({ brick: null }));

export function hoverOver(brick: Brick | null, at?: ViewPoint): void {
  if (brick !== null || useHover.getState().brick !== null) useHover.setState({ brick, at });
}
