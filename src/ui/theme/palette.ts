import { create } from 'zustand';

/** The theme's colours: for canvases as they are, and for style sheets as `--background` and so on. */
export interface Palette {
  scheme: 'dark' | 'light';
  /** Behind the picture. */
  background: string;
  panel: string;
  /** Controls and cards on the panel. */
  raised: string;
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
    panel: '#12151d',
    raised: '#1c212c',
    border: '#2a303e',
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
    raised: '#f0efea',
    border: '#dcdad2',
    text: '#1b1e26',
    muted: '#5a6070',
    accent: '#a34a06',
    onAccent: '#ffffff',
    danger: '#b3261e',
    floor: '#ffffff',
  },
};

const prefersDark = matchMedia('(prefers-color-scheme: dark)');

function followSystem(): Palette {
  const palette = PALETTES[prefersDark.matches ? 'dark' : 'light'];
  for (const [name, value] of Object.entries(palette)) {
    document.documentElement.style.setProperty(`--${name}`, value as string);
  }
  return palette;
}

export const usePalette = create<Palette>(followSystem);

prefersDark.addEventListener('change', () => usePalette.setState(followSystem(), true));
