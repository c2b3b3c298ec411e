import type { Size } from '../ui/canvas/pen.ts';

export interface Box extends Size {
  x: number;
  y: number;
}

/** Captions lie in bands above and below the subject, or in a column where there is room beside it. */
export type CaptionStyle = 'bands' | 'column';

export interface FrameLayout {
  style: CaptionStyle;
  subject: Box;
  titles?: Box;
  counter?: Box;
  legend?: Box;
}

export interface Captions {
  /** The subject's width over its height, if that is fixed. */
  aspect?: number;
  titles: boolean;
  counter: boolean;
  /** Of a legend that has the given width to spread in. */
  legendHeight?: (width: number) => number;
}

export const MARGIN = 22;
const TOP_BAND = 60;
const NARROWEST_COLUMN = 240;
const WIDEST_COLUMN = 400;
const COLUMN_MARGIN = 40;
const COLUMN_TITLES = 124;
const COLUMN_COUNTER = 112;

export function layOut(size: Size, captions: Captions): FrameLayout {
  const spare = size.width - size.height * (captions.aspect ?? Infinity);
  const hasCaptions = captions.titles || captions.counter;
  return hasCaptions && spare >= NARROWEST_COLUMN
    ? inColumn(size, captions, Math.min(spare, WIDEST_COLUMN))
    : inBands(size, captions);
}

function inBands(
  { width, height }: Size,
  { titles, counter, legendHeight }: Captions,
): FrameLayout {
  const inner = width - 2 * MARGIN;
  const top = titles || counter ? TOP_BAND : 0;
  const foot = Math.min(legendHeight?.(inner) ?? 0, height / 3);
  const counterWidth = counter ? Math.min(230, 0.45 * inner) : 0;
  const band = { y: 0, height: top };
  return {
    style: 'bands',
    subject: { x: 0, y: top, width, height: height - top - foot },
    titles: titles ? { ...band, x: MARGIN, width: inner - counterWidth } : undefined,
    counter: counter
      ? { ...band, x: width - MARGIN - counterWidth, width: counterWidth }
      : undefined,
    legend: legendHeight && { x: MARGIN, y: height - foot, width: inner, height: foot },
  };
}

function inColumn({ width, height }: Size, captions: Captions, columnWidth: number): FrameLayout {
  const column = { x: COLUMN_MARGIN, width: columnWidth - COLUMN_MARGIN - MARGIN };
  const counterTop = COLUMN_MARGIN + (captions.titles ? COLUMN_TITLES : 0);
  const legendTop = counterTop + (captions.counter ? COLUMN_COUNTER : 0);
  return {
    style: 'column',
    subject: { x: columnWidth, y: 0, width: width - columnWidth, height },
    titles: captions.titles ? { ...column, y: COLUMN_MARGIN, height: COLUMN_TITLES } : undefined,
    counter: captions.counter ? { ...column, y: counterTop, height: COLUMN_COUNTER } : undefined,
    legend: captions.legendHeight && {
      ...column,
      y: legendTop,
      height: height - legendTop - MARGIN,
    },
  };
}
