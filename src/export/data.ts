import { pack } from '../worker/parcel.ts';
import type { DataFile } from '../ui/dayViews.ts';
import type { ExportJob } from './job.ts';

const CHARACTERS_PER_BREATH = 300_000;

export async function toDataBlob(file: DataFile, job: ExportJob): Promise<Blob> {
  const parts: Blob[] = [];
  let text = '';
  for await (const piece of file.pieces()) {
    text += piece;
    if (text.length < CHARACTERS_PER_BREATH) continue;
    parts.push(new Blob([await pack(text)]));
    text = '';
    await job.breathe();
  }
  return new Blob([...parts, text]);
}
