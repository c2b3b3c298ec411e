import { prepareCanvas } from '../ui/canvas/pen.ts';
import type { Poster } from './poster.ts';

export async function toPng(poster: Poster, scale: number): Promise<Blob> {
  const canvas = document.createElement('canvas');
  await poster.draw(prepareCanvas(canvas, { ...poster, scale }), { scale });
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => {
      if (png) resolve(png);
      else reject(new Error('The picture is too large for this browser. Choose a smaller size.'));
    });
  });
}
