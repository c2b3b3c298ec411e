import { Context } from 'svgcanvas';
import type { Shot } from '../ui/canvas/picture.ts';
import { drawComposition, type Composition } from './composition.ts';
import type { ExportJob } from './job.ts';

export async function toSvg(shot: Shot, composition: Composition, job: ExportJob): Promise<Blob> {
  const { width, height } = composition;
  const pen = new Context({ width, height });
  await drawComposition(pen, composition, shot, { ...job, vector: true });
  const svg = pen.getSvg();
  // With a view box, a blog can show the picture at any size.
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  // svgcanvas sets this to "undefined".
  for (const text of svg.querySelectorAll('text')) text.removeAttribute('text-decoration');
  return new Blob([pen.getSerializedSvg()], { type: 'image/svg+xml' });
}
