import { Context } from 'svgcanvas';
import type { Poster } from './poster.ts';

export async function toSvg(poster: Poster, scale: number): Promise<Blob> {
  const { width, height } = poster;
  const pen = new Context({ width, height });
  await poster.draw(pen, { scale, vector: true });
  // With a view box, a blog can show the picture at any size.
  pen.getSvg().setAttribute('viewBox', `0 0 ${width} ${height}`);
  return new Blob([pen.getSerializedSvg()], { type: 'image/svg+xml' });
}
