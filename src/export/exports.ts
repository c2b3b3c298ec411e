import type { DataFile } from '../ui/dayViews.ts';
import { usePalette } from '../ui/theme/palette.ts';
import type { Picture, TimelineSpan } from '../ui/canvas/picture.ts';
import { toDataBlob } from './data.ts';
import { runExport } from './job.ts';
import { toPng } from './png.ts';
import { posterOf, type PosterOptions } from './poster.ts';

function named(name: string, blob: Blob): File {
  return new File([blob], name, { type: blob.type });
}

export function exportPng(picture: Picture, options: PosterOptions): void {
  void runExport('Drawing the picture', async () =>
    named(
      `${picture.name}${options.columns ? '-columns' : ''}.png`,
      await toPng(posterOf(picture, options), options.scale),
    ),
  );
}

export function exportSvg(picture: Picture, options: PosterOptions): void {
  void runExport('Drawing the picture', async () => {
    const { toSvg } = await import('./svg.ts');
    return named(`${picture.name}.svg`, await toSvg(posterOf(picture, options), options.scale));
  });
}

export function exportVideo(
  picture: Picture,
  timeline: TimelineSpan,
  options: PosterOptions,
): void {
  void runExport('Rendering the video', async (job) => {
    const { toVideo } = await import('./video.ts');
    // Video has no transparency.
    const background =
      options.background === 'transparent' ? usePalette.getState().scheme : options.background;
    const poster = posterOf(picture, { ...options, background, columns: false });
    const { file, extension } = await toVideo(poster, timeline, options.scale, job);
    return named(picture.name + extension, file);
  });
}

export function exportData(file: DataFile): void {
  void runExport('Writing the file', async (job) =>
    named(file.fileName, await toDataBlob(file, job)),
  );
}
