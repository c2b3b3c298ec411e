import { prepareCanvas } from '../ui/canvas/pen.ts';
import type { Shot } from '../ui/canvas/picture.ts';
import { drawComposition, type Composition } from './composition.ts';
import type { ExportJob } from './job.ts';

export async function toPng(shot: Shot, composition: Composition, job: ExportJob): Promise<Blob> {
  const canvas = document.createElement('canvas');
  await drawComposition(prepareCanvas(canvas, composition), composition, shot, job);
  await job.breathe();
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The picture is too large for this browser. Choose a smaller size.');
  return png;
}
