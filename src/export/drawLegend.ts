import { sum } from 'd3-array';
import { circle, font, type Pen } from '../ui/canvas/pen.ts';
import type { LegendSpec, Swatch } from '../ui/stage/Legend.tsx';
import type { Palette } from '../ui/theme/palette.ts';
import type { Box, CaptionStyle } from './layout.ts';
import { inRows, textWidth } from './text.ts';

const GAP = 16;
const PADDING = 7;
const ROW_HEIGHT = 26;
const RAMP_WIDTH = 170;
const SWATCH_SIZE = 11;
const LABEL_FONT = font(12);
const TITLE_FONT = font(12, 600);
/** A legend that is a little too wide is set smaller, which looks better than a second row. */
const LEAST_SCALE = 0.8;

/** A part of a legend. It draws from its left edge, about its middle line. */
interface Piece {
  width: number;
  draw(pen: Pen, palette: Palette): void;
}

/** Of the band that a legend needs. */
export function legendHeight(legend: LegendSpec, width: number): number {
  return rowsOf(legend, width, 'bands').length * ROW_HEIGHT + 2 * PADDING;
}

/** In the middle of a band, or at the foot of a column. */
export function drawLegend(
  pen: Pen,
  legend: LegendSpec,
  box: Box,
  style: CaptionStyle,
  palette: Palette,
): void {
  const rows = rowsOf(legend, box.width, style);
  const height = rows.length * ROW_HEIGHT + 2 * PADDING;
  const scale = Math.min(1, box.width / Math.max(...rows.map(widthOf)), box.height / height);
  const top = box.y + (box.height - height * scale) / (style === 'bands' ? 2 : 1);
  rows.forEach((row, index) => {
    let left = box.x + (style === 'bands' ? (box.width - widthOf(row) * scale) / 2 : 0);
    for (const piece of row) {
      pen.save();
      pen.translate(left, top + (PADDING + (index + 0.4) * ROW_HEIGHT) * scale);
      pen.scale(scale, scale);
      pen.font = LABEL_FONT;
      pen.fillStyle = palette.muted;
      pen.textBaseline = 'middle';
      pen.textAlign = 'left';
      piece.draw(pen, palette);
      pen.restore();
      left += (piece.width + GAP) * scale;
    }
  });
}

function widthOf(row: Piece[]): number {
  return sum(row, (piece) => piece.width + GAP) - GAP;
}

function rowsOf(legend: LegendSpec, width: number, style: CaptionStyle): Piece[][] {
  const { title, ramp, swatches = [], note } = legend;
  const lead = [
    titlePiece(title),
    ...(ramp ? [rampPiece(ramp, style === 'column' ? width * 0.8 : RAMP_WIDTH)] : []),
  ];
  const keys = [...swatches.map(swatchPiece), ...(note ? [notePiece(note)] : [])];
  if (style === 'bands') {
    const rows = inRows([...lead, ...keys], (row) => widthOf(row) * LEAST_SCALE <= width);
    // The note is not worth a row of its own.
    return note && rows.at(-1)?.length === 1 ? rows.slice(0, -1) : rows;
  }
  return [...lead.map((piece) => [piece]), ...inRows(keys, (row) => widthOf(row) <= width)];
}

function titlePiece(title: string): Piece {
  return {
    width: roomFor(title, TITLE_FONT),
    draw(pen, palette): void {
      pen.font = TITLE_FONT;
      pen.fillStyle = palette.text;
      pen.fillText(title, 0, 0);
    },
  };
}

function notePiece(note: string): Piece {
  return { width: roomFor(note, LABEL_FONT), draw: (pen) => pen.fillText(note, 0, 0) };
}

function rampPiece({ colours, labels }: NonNullable<LegendSpec['ramp']>, width: number): Piece {
  return {
    width,
    draw(pen): void {
      labels.forEach((label, at) => {
        const share = at / (labels.length - 1 || 1);
        pen.textAlign = share === 0 ? 'left' : share === 1 ? 'right' : 'center';
        pen.fillText(label, share * width, 7);
      });
      const gradient = pen.createLinearGradient(0, 0, width, 0);
      colours.forEach((colour, at) =>
        gradient.addColorStop(at / (colours.length - 1 || 1), colour),
      );
      pen.fillStyle = gradient;
      pen.beginPath();
      pen.roundRect(0, -10, width, 6, 3);
      pen.fill();
    },
  };
}

function swatchPiece({ colour, label, shape }: Swatch): Piece {
  const indent = SWATCH_SIZE + 6;
  return {
    width: indent + roomFor(label, LABEL_FONT),
    draw(pen, palette): void {
      pen.fillText(label, indent, 0);
      pen.beginPath();
      if (shape) circle(pen, SWATCH_SIZE / 2, 0, SWATCH_SIZE / 3);
      else pen.roundRect(0, -SWATCH_SIZE / 2, SWATCH_SIZE, SWATCH_SIZE, 3);
      pen.fillStyle = colour;
      if (shape !== 'ring') pen.fill();
      pen.strokeStyle = shape ? colour : palette.border;
      pen.stroke();
    },
  };
}

/** An SVG may be shown in another, wider font. */
function roomFor(text: string, textFont: string): number {
  return textWidth(text, textFont) * 1.06;
}
