import { useEffect } from 'react';
import { create } from 'zustand';
import type { LegendSpec } from '../stage/Legend.tsx';
import type { Palette } from '../theme/palette.ts';
import type { Pen, Size, Surface } from './pen.ts';

export interface Frame extends Surface {
  /** Not always the screen's. */
  palette: Palette;
  /** The timeline's position for a frame of video. Without it, draw the position on screen. */
  time?: number;
  /** For an SVG, where shapes are better than images. */
  vector?: boolean;
}

export interface Drawing {
  size(): Size;
  /** Draws without hover or focus marks, and leaves the background transparent. */
  draw(pen: Pen, frame: Frame): void;
}

/** The view on screen, as the exports see it. */
export interface Picture extends Drawing {
  /** Part of a file name, such as `beam-grid`. */
  name: string;
  legend(palette: Palette): LegendSpec | null;
  /** Whether it can be saved as SVG. */
  vector?: boolean;
  timeline?: TimelineSpan;
  /** All of something tall, cut into columns side by side. */
  columns?: Drawing & { label: string };
}

export interface TimelineSpan {
  /** The last step. */
  length: number;
  /** How long playing it takes at normal speed. */
  seconds: number;
}

export const useShownPicture = create<Picture | null>(() => null);

/** Offers `picture` for export while the calling view is mounted. */
export function useExportable(picture: Picture): void {
  useEffect(() => {
    useShownPicture.setState(picture, true);
    // The 3D view unmounts late, by when another view may have taken its place.
    return () => useShownPicture.setState((shown) => (shown === picture ? null : shown), true);
  }, [picture]);
}
