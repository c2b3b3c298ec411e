import { useSyncExternalStore } from 'react';
import type { Solved } from '../state/workspace.ts';
import { usePalette } from '../ui/palette.ts';
import { watchAll } from '../ui/useCanvas.ts';
import { PAINTING_STORES, paintingOf, type Painting } from './painting.ts';

const subscribe = (listener: () => void): (() => void) => watchAll(PAINTING_STORES, listener);

export function usePainting(solved: Solved<22>): Painting {
  const palette = usePalette();
  return useSyncExternalStore(subscribe, () => paintingOf(solved, palette));
}
