import type { LegendSpec, Swatch } from '../ui/stage/Legend.tsx';
import type { Palette } from '../ui/theme/palette.ts';
import { circle, font, prepareCanvas, type Pen } from '../ui/canvas/pen.ts';
import type { Drawing } from '../ui/canvas/picture.ts';

const MARGIN = 16;
const GAP = 18;
const ROW_HEIGHT = 30;
const RAMP_WIDTH = 220;
const SWATCH_SIZE = 12;
const LABEL_FONT = font(12);
const TITLE_FONT = font(13, 600);

/** A part of a legend. It draws from its left edge, about its middle line. */
interface Piece {
  width: number;
  draw(pen: Pen, palette: Palette): void;
}

/** A legend as a centred band of the given width, in as many rows as it needs. */
export function legendDrawing(legend: LegendSpec, width: number): Drawing {
  const rows = wrap(piecesOf(legend), width - 2 * MARGIN);
  return {
    size: () => ({ width, height: rows.length * ROW_HEIGHT + MARGIN }),
    draw(pen, { palette }): void {
      rows.forEach((row, index) => {
        let left = (width - widthOf(row)) / 2;
        for (const piece of row) {
          pen.save();
          pen.translate(left, (index + 0.5) * ROW_HEIGHT + MARGIN / 4);
          pen.font = LABEL_FONT;
          pen.textBaseline = 'middle';
          pen.textAlign = 'left';
          piece.draw(pen, palette);
          pen.restore();
          left += piece.width + GAP;
        }
      });
    },
  };
}

function widthOf(row: Piece[]): number {
  return row.reduce((sum, piece) => sum + piece.width + GAP, -GAP);
}

function wrap(pieces: Piece[], room: number): Piece[][] {
  const rows: Piece[][] = [];
  for (const piece of pieces) {
    const row = rows.at(-1);
    if (row && widthOf([...row, piece]) <= room) row.push(piece);
    else rows.push([piece]);
  }
  return rows;
}

function piecesOf({ title, ramp, swatches = [] }: LegendSpec): Piece[] {
  const heading: Piece = {
    width: textWidth(title, TITLE_FONT),
    draw(pen, palette): void {
      pen.font = TITLE_FONT;
      pen.fillStyle = palette.text;
      pen.fillText(title, 0, 0);
    },
  };
  return [heading, ...(ramp ? [rampPiece(ramp)] : []), ...swatches.map(swatchPiece)];
}

function rampPiece({ colours, labels }: NonNullable<LegendSpec['ramp']>): Piece {
  return {
    width: RAMP_WIDTH,
    draw(pen, palette): void {
      const gradient = pen.createLinearGradient(0, 0, RAMP_WIDTH, 0);
      colours.forEach((colour, at) =>
        gradient.addColorStop(at / (colours.length - 1 || 1), colour),
      );
      pen.fillStyle = gradient;
      pen.fillRect(0, -10, RAMP_WIDTH, 8);
      pen.fillStyle = palette.muted;
      labels.forEach((label, at) => {
        const share = at / (labels.length - 1 || 1);
        pen.textAlign = share === 0 ? 'left' : share === 1 ? 'right' : 'center';
        pen.fillText(label, share * RAMP_WIDTH, 8);
      });
    },
  };
}

function swatchPiece({ colour, label, shape }: Swatch): Piece {
  const indent = SWATCH_SIZE + 6;
  return {
    width: indent + textWidth(label, LABEL_FONT),
    draw(pen, palette): void {
      pen.beginPath();
      if (shape) circle(pen, SWATCH_SIZE / 2, 0, SWATCH_SIZE / 3);
      else pen.roundRect(0, -SWATCH_SIZE / 2, SWATCH_SIZE, SWATCH_SIZE, 3);
      pen.fillStyle = colour;
      if (shape !== 'ring') pen.fill();
      pen.strokeStyle = shape ? colour : palette.border;
      pen.stroke();
      pen.fillStyle = palette.muted;
      pen.fillText(label, indent, 0);
    },
  };
}

function textWidth(text: string, textFont: string): number {
  const ruler = prepareCanvas(document.createElement('canvas'), { width: 1, height: 1, scale: 1 });
  ruler.font = textFont;
  // An SVG may be shown in another, wider font.
  return ruler.measureText(text).width * 1.12;
}
