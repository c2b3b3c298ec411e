import { useLayoutEffect } from 'react';
import { changePage, usePageView } from '../page/pageView.ts';
import { PALETTES, usePalette, type Palette } from './palette.ts';

const PREFERS_DARK = '(prefers-color-scheme: dark)';

function systemScheme(): Palette['scheme'] {
  return matchMedia(PREFERS_DARK).matches ? 'dark' : 'light';
}

/** Changes to the other theme. Changing back to the system's follows the system again. */
export function switchTheme(): void {
  const other = usePalette.getState().scheme === 'dark' ? 'light' : 'dark';
  changePage({ theme: other === systemScheme() ? 'system' : other });
}

function showPalette(palette: Palette): void {
  const { style } = document.documentElement;
  for (const [name, value] of Object.entries(palette))
    style.setProperty(`--${name}`, value as string);
  style.colorScheme = palette.scheme;
  usePalette.setState(palette, true);
}

/** Keeps the style sheets and the canvases in the chosen theme, or else in the system's. */
export function useTheme(): void {
  const theme = usePageView((page) => page.theme);
  useLayoutEffect(() => {
    if (theme !== 'system') return showPalette(PALETTES[theme]);
    const prefersDark = matchMedia(PREFERS_DARK);
    const follow = (): void => showPalette(PALETTES[systemScheme()]);
    follow();
    prefersDark.addEventListener('change', follow);
    return () => prefersDark.removeEventListener('change', follow);
  }, [theme]);
}
