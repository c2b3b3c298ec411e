import { createReadStream, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { refuseOversize } from '../core/input/limits.ts';
import { Failure, WrongCall } from './terminal.ts';

/** The bytes of the one file named, or of standard input for `-`. */
export async function readInputFile(files: string[]): Promise<Uint8Array> {
  if (files.length !== 1) throw new WrongCall('Name one input file, or - for standard input.');
  const [file] = files;
  try {
    if (file === '-') return await readStream(process.stdin);
    const stats = statSync(file);
    refuseOversize(stats.size);
    return stats.isFile() ? readFileSync(file) : await readStream(createReadStream(file));
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new Failure(`Cannot read ${file}: ${reason}.`) : error;
  }
}

/** A pipe has no size to check beforehand, and may have no end. */
async function readStream(stream: AsyncIterable<Buffer>): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    refuseOversize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
