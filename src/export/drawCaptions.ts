import { sum } from 'd3-array';
import { font, type Pen } from '../ui/canvas/pen.ts';
import type { Counter } from '../ui/canvas/picture.ts';
import { formatNumber } from '../core/words.ts';
import type { Palette } from '../ui/theme/palette.ts';
import type { Box, CaptionStyle } from './layout.ts';
import { inRows, textWidth } from './text.ts';

export interface Titles {
  title: string;
  subtitle: string;
}

interface Type {
  size: number;
  weight?: number;
  colour: string;
  align?: 'left' | 'right';
}

/** Writes on a baseline, in smaller type if the text is too wide for `room`. */
function write(pen: Pen, text: string, x: number, y: number, room: number, type: Type): void {
  const { size, weight, colour, align = 'left' } = type;
  pen.font = font(size * Math.min(1, room / textWidth(text, font(size, weight))), weight);
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = 'alphabetic';
  pen.fillText(text, x, y);
}

export function drawTitles(
  pen: Pen,
  { title, subtitle }: Titles,
  { x, y, width }: Box,
  style: CaptionStyle,
  palette: Palette,
): void {
  const bold = { weight: 650, colour: palette.text };
  const quiet = { colour: palette.muted };
  if (style === 'bands') {
    write(pen, title, x, y + 34, width, { ...bold, size: 20 });
    return write(pen, subtitle, x, y + 52, width, { ...quiet, size: 12 });
  }
  const size = 28;
  const fits = (words: string[]): boolean => textWidth(words.join(' '), font(size, 650)) <= width;
  const [first, ...others] = inRows(title.split(' '), fits);
  const lines = others.length > 0 ? [first, others.flat()] : [first];
  lines.forEach((words, line) =>
    write(pen, words.join(' '), x, y + 22 + 34 * line, width, { ...bold, size }),
  );
  write(pen, subtitle, x, y + 12 + 34 * lines.length, width, { ...quiet, size: 13 });
}

export function drawCounter(
  pen: Pen,
  { label, value, note, isHidden }: Counter & { isHidden: boolean },
  { x, y, width }: Box,
  style: CaptionStyle,
  palette: Palette,
): void {
  const figure = isHidden ? '?' : formatNumber(value);
  pen.fillStyle = palette.accent;
  if (style === 'bands') {
    const right = x + width;
    writeFigure(pen, figure, right - figureWidth(figure, 24), y + 35, 24);
    const caption = note ? `${label} · ${note}` : label;
    return write(pen, caption, right, y + 52, width, {
      size: 12,
      colour: palette.muted,
      align: 'right',
    });
  }
  writeFigure(pen, figure, x - 2, y + 70, 58 * Math.min(1, width / figureWidth(figure, 58)));
  write(pen, label, x, y + 14, width, { size: 14, weight: 600, colour: palette.text });
  if (note) write(pen, note, x, y + 98, width, { size: 13, colour: palette.muted });
}

// A canvas has no tabular figures, and without them a running number would shake.

function cellWidth(character: string, size: number): number {
  return 0.95 * textWidth(character.replace(/\d/, '0'), font(size, 650));
}

function figureWidth(figure: string, size: number): number {
  return sum(figure, (character) => cellWidth(character, size));
}

function writeFigure(pen: Pen, figure: string, left: number, y: number, size: number): void {
  pen.font = font(size, 650);
  pen.textAlign = 'center';
  pen.textBaseline = 'alphabetic';
  let x = left;
  for (const character of figure) {
    const width = cellWidth(character, size);
    pen.fillText(character, x + width / 2, y);
    x += width;
  }
}
