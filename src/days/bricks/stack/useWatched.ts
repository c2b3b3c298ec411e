import { useCallback, useSyncExternalStore } from 'react';
import type { Watchable } from '../../../ui/canvas/useCanvas.ts';

/** Renders again only when the part that `select` picks has changed. */
export function useWatched<State, Part>(
  source: Watchable<State>,
  select: (state: State) => Part,
): Part {
  const subscribe = useCallback((listener: () => void) => source.subscribe(listener), [source]);
  return useSyncExternalStore(subscribe, () => select(source.getState()));
}
