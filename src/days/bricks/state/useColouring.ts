import { useSyncExternalStore } from 'react';
import type { Solved } from '../../../workspace/workspace.ts';
import { usePalette } from '../../../ui/theme/palette.ts';
import { watchAll } from '../../../ui/canvas/useCanvas.ts';
import { COLOURING_STORES, colouringOf, type Colouring } from '../colouring.ts';

const subscribe = (listener: () => void): (() => void) => watchAll(COLOURING_STORES, listener);

export function useColouring(solved: Solved<22>): Colouring {
  const palette = usePalette();
  return useSyncExternalStore(subscribe, () => colouringOf(solved, palette));
}
