import { create } from 'zustand';

/** The theme's colours: for canvases as they are, and for style sheets as `--background` and so on. */
export interface Palette {
  scheme: 'dark' | 'light';
  /** Behind the picture. */
  background: string;
  panel: string;
  /** Controls and cards on the panel. */
  raised: string;
  /** The chosen one of a row of options. */
  chosen: string;
  border: string;
  text: string;
  muted: string;
  accent: string;
  onAccent: string;
  danger: string;
  /** What a picture stands on: the grid's unlit tiles, the stack's ground. */
  floor: string;
}

export const PALETTES: Record<Palette['scheme'], Palette> = {
  dark: {
    scheme: 'dark',
    background: '#0a0c12',
    panel: '#11141b',
    raised: '#1b1f29',
    chosen: '#303645',
    border: '#262b37',
    text: '#e9ecf2',
    muted: '#9aa3b5',
    accent: '#ffbe55',
    onAccent: '#1c1303',
    danger: '#ff9191',
    floor: '#121622',
  },
  light: {
    scheme: 'light',
    background: '#f5f4f0',
    panel: '#ffffff',
    raised: '#efede7',
    chosen: '#ffffff',
    border: '#e0ddd5',
    text: '#1b1e26',
    muted: '#5a6070',
    accent: '#a34a06',
    onAccent: '#ffffff',
    danger: '#b3261e',
    floor: '#ffffff',
  },
};

/** The palette on screen, which `useTheme` sets. */
export const usePalette = create<Palette>(() => PALETTES.dark);
