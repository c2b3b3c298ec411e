import { Context } from 'svgcanvas';
import type { Poster } from './poster.ts';

export function toSvg(poster: Poster, scale: number): Blob {
  const { width, height } = poster;
  const pen = new Context({ width, height });
  poster.draw(pen, { scale, vector: true });
  // With a view box, a blog can show the picture at any size.
  pen.getSvg().setAttribute('viewBox', `0 0 ${width} ${height}`);
  return new Blob([pen.getSerializedSvg()], { type: 'image/svg+xml' });
}
