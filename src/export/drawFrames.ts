import { prepareCanvas } from '../ui/canvas/pen.ts';
import { drawComposition, type Composition } from './composition.ts';
import { exposuresOf, type Exposure, type Film } from './film.ts';
import type { ExportJob } from './job.ts';

/** Draws a film on `canvas` picture by picture, so a slow machine drops none and only one is in memory. */
export async function* drawFrames(
  film: Film,
  framesPerSecond: number,
  composition: Composition,
  canvas: HTMLCanvasElement,
  job: ExportJob,
): AsyncGenerator<Exposure> {
  const exposures = exposuresOf(film, framesPerSecond);
  for (const [index, exposure] of exposures.entries()) {
    const breathe = (done: number): Promise<void> => job.breathe((index + done) / exposures.length);
    await breathe(0);
    const pen = prepareCanvas(canvas, composition);
    await drawComposition(pen, composition, film.shotAt(exposure.second), { breathe });
    yield exposure;
  }
}
