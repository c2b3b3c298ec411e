import { JobRunner } from '../worker/JobRunner.ts';
import type { Composition } from './composition.ts';
import type { Film } from './film.ts';
import type { GifApi } from './gif.worker.ts';
import type { ExportJob } from './job.ts';
import { drawFrames } from './drawFrames.ts';

const FRAMES_PER_SECOND = 15;

/** A GIF counts time in hundredths of a second. */
function startOf(frame: number): number {
  return 10 * Math.round((100 * frame) / FRAMES_PER_SECOND);
}

export async function toGif(film: Film, composition: Composition, job: ExportJob): Promise<Blob> {
  const encoder = new JobRunner<GifApi>(
    () => new Worker(new URL('./gif.worker.ts', import.meta.url), { type: 'module' }),
  );
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  const exposures = drawFrames(film, FRAMES_PER_SECOND, composition, canvas, job);
  const bytes = await encoder.runOnce(async (api) => {
    // The worker encodes one frame while the next is drawn.
    let encoding: Promise<void> | undefined;
    for await (const { first, count } of exposures) {
      const { data, width, height } = context.getImageData(0, 0, canvas.width, canvas.height);
      await encoding;
      encoding = api.addFrame({ data, width, height }, startOf(first + count) - startOf(first));
    }
    await encoding;
    return api.finish();
  });
  return new Blob([bytes], { type: 'image/gif' });
}
