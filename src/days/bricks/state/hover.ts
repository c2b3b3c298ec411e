import { create } from 'zustand';
import type { Point } from '../../../ui/canvas/pen.ts';

/** The brick under the pointer. */
export const useHover = create<{ brick: number | null; at?: Point }>(() => ({ brick: null }));

export function hoverOver(brick: number | null, at?: Point): void {
  if (brick !== null || useHover.getState().brick !== null) useHover.setState({ brick, at });
}
