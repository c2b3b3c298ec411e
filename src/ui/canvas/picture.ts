import { useEffect } from 'react';
import { create } from 'zustand';
import type { LegendSpec } from '../stage/Legend.tsx';
import type { Palette } from '../theme/palette.ts';
import type { Pen, Size, Surface } from './pen.ts';

/** What a picture draws around its subject, and can leave out. */
export type Overlay = 'axes' | 'entryBars';

/** Where and how to draw. It can have any shape, and the subject is to fill it. */
export interface Frame extends Surface {
  /** Not always the screen's. */
  palette: Palette;
  /** Overlays to leave out, whose room then goes to the subject. Without a list they are as on screen. */
  without?: Overlay[];
  /** For an SVG, where shapes are better than images. */
  vector?: boolean;
  /** For a preview in motion, where speed matters more than the full look. */
  hurried?: boolean;
  /** Slow drawing awaits this between pieces, with the share done. It throws once called off. */
  breathe?: (done: number) => Promise<void>;
}

/** A number set in large type beside the subject. */
export interface Counter {
  /** Such as `Energized tiles`. */
  label: string;
  value: number;
  /** A few more words, such as `step 12 of 480`. They must give no answer away. */
  note?: string;
  /** The part whose answer the value gives away, sooner or later. Hide answers then covers it. */
  reveals?: 1 | 2;
}

/** A scene that is ready to be drawn: a still, or one moment of a clip. */
export interface Shot {
  /** Draws without hover or focus marks, and leaves the background transparent. */
  draw(pen: Pen, frame: Frame): void | Promise<void>;
  legend?(palette: Palette): LegendSpec | null;
  counter?: Counter;
}

/** A directed film. The composer sets its length and holds its last frame. */
export interface Clip {
  /** Part of a file name, such as `sweep`. */
  name: string;
  /** For the list of clips and as the title, such as `The beam spreads`. */
  label: string;
  /** How long it runs unless the user says otherwise. */
  seconds: number;
  /** Whether progress 1 is the same picture as 0. Then no frame is held. */
  seamless?: boolean;
  /** A pure function of the progress, from 0 to 1. Without a legend it gets the picture's. */
  shotAt(progress: number): Shot;
}

export interface Drawing extends Shot {
  /** The size on screen, or the natural one. */
  size(): Size;
}

/** The view on screen, as the exports see it. Its own shot is what the screen shows now. */
export interface Picture extends Drawing {
  /** Part of a file name, such as `beam-grid`. */
  name: string;
  legend(palette: Palette): LegendSpec | null;
  /** Whether it can be saved as SVG. */
  vector?: boolean;
  /** The subject's width over its height, if that is fixed. The composer lays itself out by it. */
  aspect?: number;
  /** Whether the subject runs on past the frame. It then fades out where it meets a caption. */
  overflows?: boolean;
  /** Those that it has. */
  overlays?: Overlay[];
  /** Asked for when an export begins, so they may go by the selection. The first is the timeline's. */
  clips?(): Clip[];
  /** All of something tall, cut into columns side by side. */
  columns?: Drawing & { label: string };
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
