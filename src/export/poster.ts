import { PALETTES, usePalette, type Palette } from '../ui/theme/palette.ts';
import { clipTo, type Pen, type Size } from '../ui/canvas/pen.ts';
import type { Frame, Picture } from '../ui/canvas/picture.ts';
import { legendDrawing } from './drawLegend.ts';

export interface PosterOptions {
  scale: number;
  background: Palette['scheme'] | 'transparent';
  /** Cut a tall picture into columns. */
  columns: boolean;
}

/** A picture with its background and legend: what every export draws. */
export interface Poster extends Size {
  draw(pen: Pen, frame: Pick<Frame, 'scale' | 'time' | 'vector'>): Promise<void>;
}

export function posterOf(picture: Picture, { background, columns }: PosterOptions): Poster {
  const palette = background === 'transparent' ? usePalette.getState() : PALETTES[background];
  const drawing = (columns && picture.columns) || picture;
  const size = drawing.size();
  const spec = picture.legend(palette);
  const legend = spec && legendDrawing(spec, size.width);
  // Video encoders want even sides.
  const even = (length: number): number => 2 * Math.ceil(length / 2);
  const width = even(size.width);
  const height = even(size.height + (legend?.size().height ?? 0));
  return {
    width,
    height,
    async draw(pen, frame): Promise<void> {
      if (background !== 'transparent') {
        pen.fillStyle = palette.background;
        pen.fillRect(0, 0, width, height);
      }
      pen.save();
      clipTo(pen, { x: 0, y: 0, ...size });
      await drawing.draw(pen, { ...size, ...frame, palette });
      pen.restore();
      pen.translate(0, size.height);
      await legend?.draw(pen, { ...legend.size(), ...frame, palette });
    },
  };
}
