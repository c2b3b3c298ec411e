import { create } from 'zustand';
import type { Size, Surface } from '../../ui/canvas/pen.ts';
import type { Overlay } from '../../ui/canvas/picture.ts';

export type Format = 'image' | 'video' | 'gif';
export type Shape = 'wide' | 'square' | 'portrait';
export type Trimming = 'title' | 'counter' | 'legend' | Overlay;

export const LEAST_SIDE = 200;
export const LONGEST_SIDE = 4096;

/** In pixels. A GIF is small, since its bytes grow with its area. */
const SIZES: Record<Format, Record<Shape, [width: number, height: number]>> = {
  image: { wide: [1920, 1080], square: [1600, 1600], portrait: [1600, 2000] },
  video: { wide: [1920, 1080], square: [1080, 1080], portrait: [1080, 1350] },
  gif: { wide: [800, 450], square: [600, 600], portrait: [520, 650] },
};

/** What the user has set in the composer. Whatever is unset follows the picture. */
export interface Choices {
  format: Format;
  /** A shape at its usual size, or a size in pixels. */
  size?: Shape | Size;
  clipName?: string;
  seconds?: number;
  /** By the name of the picture. */
  titles: Record<string, string>;
  off: Trimming[];
}

export const useChoices = create<Choices>(() => ({ format: 'image', titles: {}, off: [] }));

export function changeChoices(change: Partial<Choices>): void {
  useChoices.setState(change);
}

export function switchTrimming(trimming: Trimming, on: boolean): void {
  const others = useChoices.getState().off.filter((each) => each !== trimming);
  changeChoices({ off: on ? others : [...others, trimming] });
}

/** The shape that a subject fills best. */
export function shapeFor(aspect = Infinity): Shape {
  if (aspect > 1.3) return 'wide';
  return aspect < 0.85 ? 'portrait' : 'square';
}

export function pixelsOf(format: Format, size: Shape | Size): Size {
  if (typeof size !== 'string') return size;
  const [width, height] = SIZES[format][size];
  return { width, height };
}

/**
 * Any size is laid out as about 720 by 720 CSS pixels, so that more pixels make a picture sharper
 * and do not shrink its type. A small one gets relatively larger type.
 */
export function surfaceOf(format: Format, pixels: Size): Surface {
  // Video encoders want even sides.
  const step = format === 'video' ? 2 : 1;
  const [width, height] = [pixels.width, pixels.height].map(
    (side) => step * Math.ceil(side / step),
  );
  const side = Math.sqrt(width * height);
  const usual = side > 720 ? side / 720 : Math.min(1, side / 560);
  const scale = Math.min(usual, Math.min(width, height) / 360);
  return { width: width / scale, height: height / scale, scale };
}
