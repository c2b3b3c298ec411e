import { create } from 'zustand';
import type { Ground } from '../stack/scene.ts';

/** The room that is shown while bricks are edited. It stays put, whatever the edits do to the footprint. */
export interface BuildingSite {
  ground: Ground;
  levels: number;
}

/** Set while bricks are being edited. */
export const useSite = create<BuildingSite | null>(() => null);
