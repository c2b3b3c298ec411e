import type { Shot } from '../ui/canvas/picture.ts';
import type { DataFile } from '../ui/day/dayViews.ts';
import type { Composition } from './composition.ts';
import { toDataBlob } from './data.ts';
import type { Film } from './film.ts';
import { runExport, type ExportJob } from './job.ts';
import { toPng } from './png.ts';

// Each kind of file. A name is without its extension, and an encoder loads when it is first used.

function save(label: string, name: string, make: (job: ExportJob) => Promise<Blob>): void {
  void runExport(label, async (job) => {
    const blob = await make(job);
    const [extension] = blob.type.split('/')[1].split('+');
    return new File([blob], `${name}.${extension}`, { type: blob.type });
  });
}

export function exportPng(name: string, shot: Shot, composition: Composition): void {
  save('Drawing the picture', name, (job) => toPng(shot, composition, job));
}

export function exportSvg(name: string, shot: Shot, composition: Composition): void {
  save('Drawing the picture', name, async (job) =>
    (await import('./svg.ts')).toSvg(shot, composition, job),
  );
}

export function exportVideo(name: string, film: Film, composition: Composition): void {
  save('Rendering the video', name, async (job) =>
    (await import('./video.ts')).toVideo(film, composition, job),
  );
}

export function exportGif(name: string, film: Film, composition: Composition): void {
  save('Rendering the GIF', name, async (job) =>
    (await import('./gif.ts')).toGif(film, composition, job),
  );
}

export function exportData(file: DataFile): void {
  void runExport(
    'Writing the file',
    async (job) => new File([await toDataBlob(file, job)], file.fileName),
  );
}
