import { create } from 'zustand';
import { PALETTES, usePalette, type Palette } from '../ui/theme/palette.ts';

export type Background = Palette['scheme'] | 'transparent';

export const BACKGROUNDS = [
  { value: 'dark', label: 'Dark' },
  { value: 'light', label: 'Light' },
  { value: 'transparent', label: 'Transparent' },
] as const;

/** Shared by the menu and the composer, and kept from one export to the next. */
const useChosen = create<Background | null>(() => null);

export function chooseBackground(background: Background): void {
  useChosen.setState(background, true);
}

/** Until one is chosen, and in place of a transparent one, the colours are the theme's. */
export function useBackground(): { palette: Palette; transparent: boolean } {
  const chosen = useChosen();
  const theme = usePalette();
  const transparent = chosen === 'transparent';
  return { palette: chosen && !transparent ? PALETTES[chosen] : theme, transparent };
}
