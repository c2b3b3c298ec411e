import type { Solved } from '../../../workspace/workspace.ts';
import { circle, font } from '../../../ui/canvas/pen.ts';
import type { Picture } from '../../../ui/canvas/picture.ts';
import { ROW_HEIGHT } from '../../../ui/controls/useVirtualRows.ts';
import { colouringOf } from '../colouring.ts';
import { COLUMNS } from './columns.ts';

const PIXELS_PER_WEIGHT = 96;
const INDENT = 34;

/** The rows in view, for export. */
export function tablePicture(solved: Solved<22>, bricks: number[]): Picture {
  const leftOf = (column: number): number =>
    COLUMNS.slice(0, column).reduce((sum, { weight }) => sum + weight * PIXELS_PER_WEIGHT, INDENT);
  return {
    name: 'brick-table',
    size: () => ({ width: leftOf(COLUMNS.length), height: (bricks.length + 1.5) * ROW_HEIGHT }),
    legend: (palette) => colouringOf(solved, palette).legend,
    draw(pen, { palette }): void {
      const { colours, shadeOf } = colouringOf(solved, palette);
      const write = (texts: string[], y: number, weight: number): void => {
        pen.font = font(12, weight);
        pen.textBaseline = 'middle';
        pen.fillStyle = palette.text;
        texts.forEach((text, at) =>
          pen.fillText(text, leftOf(at), y, leftOf(at + 1) - leftOf(at) - 8),
        );
      };
      write(
        COLUMNS.map(({ title }) => title),
        ROW_HEIGHT * 0.8,
        650,
      );
      bricks.forEach((brick, row) => {
        const y = (row + 1.8) * ROW_HEIGHT;
        write(
          COLUMNS.map(({ text }) => text(solved, brick)),
          y,
          400,
        );
        pen.beginPath();
        circle(pen, INDENT / 2, y, 5);
        pen.fillStyle = colours[shadeOf(brick)] ?? palette.border;
        pen.fill();
      });
    },
  };
}
