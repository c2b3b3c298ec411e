import type { DataFile } from '../ui/day/dayViews.ts';
import type { ExportJob } from './job.ts';

const CHARACTERS_PER_BREATH = 300_000;

export async function toDataBlob(file: DataFile, job: ExportJob): Promise<Blob> {
  const parts: Blob[] = [];
  let text = '';
  for await (const piece of file.pieces()) {
    text += piece;
    while (text.length >= CHARACTERS_PER_BREATH) {
      // The cut comes after a line, where it splits no character.
      const end = text.indexOf('\n', CHARACTERS_PER_BREATH) + 1 || text.length;
      parts.push(new Blob([text.slice(0, end)]));
      text = text.slice(end);
      await job.breathe();
    }
  }
  return new Blob([...parts, text]);
}
