import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';
import { prepareCanvas } from '../ui/canvas/pen.ts';
import type { TimelineSpan } from '../ui/canvas/picture.ts';
import type { ExportJob } from './job.ts';
import type { Poster } from './poster.ts';

const FRAMES_PER_SECOND = 30;
/** How long the finished picture stays at the end. */
const LAST_FRAME_SECONDS = 1.5;
/** Pixels that encoders and players can be relied on to take along the longer side. */
const LONGEST_SIDE = 2560;

/** Draws and encodes the timeline frame by frame, so a slow machine drops none. */
export async function toVideo(
  poster: Poster,
  { length, seconds }: TimelineSpan,
  wantedScale: number,
  job: ExportJob,
): Promise<{ file: Blob; extension: string }> {
  const fittingScale = Math.floor(LONGEST_SIDE / Math.max(poster.width, poster.height));
  const surface = { ...poster, scale: Math.max(1, Math.min(wantedScale, fittingScale)) };
  const canvas = document.createElement('canvas');
  prepareCanvas(canvas, surface);
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], { width, height });
  if (!codec) throw new Error('This browser cannot encode video.');

  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const frames = new CanvasSource(canvas, { codec, bitrate: QUALITY_HIGH });
  output.addVideoTrack(frames, { frameRate: FRAMES_PER_SECOND });
  try {
    await output.start();
    const moving = Math.ceil(seconds * FRAMES_PER_SECOND);
    const total = moving + LAST_FRAME_SECONDS * FRAMES_PER_SECOND;
    for (let frame = 0; frame < total; frame++) {
      await job.breathe(frame / total);
      if (frame <= moving)
        await poster.draw(prepareCanvas(canvas, surface), {
          scale: surface.scale,
          time: (length * frame) / moving,
        });
      await frames.add(frame / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
    }
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  const file = new Blob([output.target.buffer!], { type: format.mimeType });
  return { file, extension: format.fileExtension };
}
