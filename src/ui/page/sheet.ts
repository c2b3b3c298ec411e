import { useEffect, useSyncExternalStore, type RefObject } from 'react';
import { create } from 'zustand';

const HEIGHTS = ['low', 'half', 'full'] as const;
type SheetHeight = (typeof HEIGHTS)[number];

/** On a phone the panel is a sheet at the foot of the picture. Wider windows ignore its height. */
export const useSheet = create<SheetHeight>(() => 'low');

export function moveSheet(height: SheetHeight): void {
  useSheet.setState(height, true);
}

/** Raises the sheet by one height, or with -1 lowers it. */
export function stepSheet(by: number): void {
  const height = useSheet.getState();
  moveSheet(HEIGHTS[HEIGHTS.indexOf(height) + by] ?? height);
}

export function openSheet(): void {
  if (useSheet.getState() === 'low') moveSheet('half');
}

/** Brings a part of the panel into view when it appears, and whenever its `subject` changes. */
export function useShowInPanel(part: RefObject<HTMLElement | null>, subject: unknown): void {
  useEffect(() => {
    openSheet();
    // By the next frame the sheet has its new height.
    const frame = requestAnimationFrame(() => {
      const panel = part.current?.closest('.panel');
      if (!part.current || !panel) return;
      const fits = part.current.offsetHeight <= panel.clientHeight;
      part.current.scrollIntoView({ block: fits ? 'nearest' : 'start' });
    });
    return () => cancelAnimationFrame(frame);
  }, [part, subject]);
}

/** Upright and narrow. phone.css has the same query. */
const PHONE = '(max-width: 759px) and (orientation: portrait), (max-width: 539px)';

function watchPhone(listener: () => void): () => void {
  const query = matchMedia(PHONE);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export function useIsPhone(): boolean {
  return useSyncExternalStore(watchPhone, () => matchMedia(PHONE).matches);
}
