import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';
import { pixelSize, type Composition } from './composition.ts';
import type { Film } from './film.ts';
import type { ExportJob } from './job.ts';
import { drawFrames } from './drawFrames.ts';

const FRAMES_PER_SECOND = 30;

/** As MP4 where the browser can encode that, and otherwise as WebM. Both sides must be even. */
export async function toVideo(film: Film, composition: Composition, job: ExportJob): Promise<Blob> {
  const size = pixelSize(composition);
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], size);
  if (!codec) throw new Error('This browser cannot encode a video of this size. Try a GIF.');

  const canvas = Object.assign(document.createElement('canvas'), size);
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const frames = new CanvasSource(canvas, { codec, bitrate: QUALITY_VERY_HIGH });
  output.addVideoTrack(frames, { frameRate: FRAMES_PER_SECOND });
  const exposures = drawFrames(film, FRAMES_PER_SECOND, composition, canvas, job);
  try {
    await output.start();
    for await (const { first, count } of exposures) {
      for (let frame = first; frame < first + count; frame++) {
        await frames.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
        await job.breathe();
      }
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer!], { type: format.mimeType });
}
