import { rgb } from 'd3-color';
import type { Pen, Size } from '../../../../ui/canvas/pen.ts';
import { smooth } from '../../../../ui/helpers/maths.ts';
import type { Palette } from '../../../../ui/theme/palette.ts';
import { PAINTS } from '../../paints.ts';

const STOPS = 12;

/** A haze behind the tower. It fades out before the picture's edges, so it suits any background. */
export function drawBackdrop(pen: Pen, { width, height }: Size, { scheme }: Palette): void {
  const haze = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (let stop = 0; stop <= STOPS; stop++) {
    const opacity = 0.85 * smooth(1 - stop / STOPS);
    haze.addColorStop(stop / STOPS, rgb(PAINTS[scheme].haze).copy({ opacity }).formatRgb());
  }
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.scale(width * 0.53, height * 0.53);
  pen.fillStyle = haze;
  pen.fillRect(-1, -1, 2, 2);
  pen.restore();
}
