import type { Brick } from '../../../core/bricks/numbering.ts';
import { circle, font, strokeLines, type Pen, type Size } from '../../../ui/canvas/pen.ts';
import type { Picture } from '../../../ui/canvas/picture.ts';
import { ROW_HEIGHT } from '../../../ui/controls/useVirtualRows.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import type { Colouring } from '../colouring.ts';
import type { TableColumn } from './columns.ts';

const PIXELS_PER_WEIGHT = 96;
const INDENT = 34;
const GAP = 20;

/** The rows in view, for export. */
export function tablePicture(
  shown: TableColumn[],
  bricks: Brick[],
  colouringIn: (palette: Palette) => Colouring,
): Picture {
  const columns = shown.filter(({ isHidden }) => !isHidden);
  const size = {
    width: leftOf(columns, columns.length),
    height: (bricks.length + 1.5) * ROW_HEIGHT,
  };
  return {
    name: 'brick-table',
    aspect: size.width / size.height,
    size: () => size,
    legend: (palette) => colouringIn(palette).legend,
    draw(pen, { width, height, palette }): void {
      const scale = Math.min(width / size.width, height / size.height);
      pen.save();
      pen.translate((width - scale * size.width) / 2, (height - scale * size.height) / 2);
      pen.scale(scale, scale);
      drawTable(pen, size, palette, columns, bricks, colouringIn(palette));
      pen.restore();
    },
  };
}

function leftOf(columns: TableColumn[], column: number): number {
  return columns
    .slice(0, column)
    .reduce((sum, { weight }) => sum + weight * PIXELS_PER_WEIGHT, INDENT);
}

function drawTable(
  pen: Pen,
  { width }: Size,
  palette: Palette,
  columns: TableColumn[],
  bricks: Brick[],
  { colours, shadeOf }: Colouring,
): void {
  const write = (column: number, text: string, row: number, colour: string): void => {
    const [left, right] = [leftOf(columns, column), leftOf(columns, column + 1) - GAP];
    const { isNumeric } = columns[column];
    pen.fillStyle = colour;
    pen.textAlign = isNumeric ? 'right' : 'left';
    pen.fillText(text, isNumeric ? right : left, (row + 0.8) * ROW_HEIGHT, right - left);
  };
  pen.textBaseline = 'middle';
  pen.font = font(12, 650);
  columns.forEach(({ title }, column) => write(column, title, 0, palette.text));
  strokeLines(pen, [0, 1.3 * ROW_HEIGHT, width, 1.3 * ROW_HEIGHT], palette.border, 1);
  pen.font = font(12, 400);
  bricks.forEach((brick, at) => {
    columns.forEach(({ text, isWrong }, column) =>
      write(column, text(brick), at + 1, isWrong?.(brick) ? palette.danger : palette.text),
    );
    pen.beginPath();
    circle(pen, INDENT / 2, (at + 1.8) * ROW_HEIGHT, 5);
    pen.fillStyle = colours[shadeOf(brick)] ?? palette.border;
    pen.fill();
  });
}
