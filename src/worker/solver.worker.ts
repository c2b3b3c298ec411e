import { analyse, type Analysis } from '../core/analyse.ts';
import { InputError } from '../core/input/InputError.ts';
import { refuseOversize } from '../core/input/limits.ts';
import { sampleText } from '../core/samples.ts';
import { pack, unpack, type Parcel } from './parcel.ts';
import { problemOf, type Problem } from './problem.ts';
import { moved, serve } from './serve.ts';

declare const FileReaderSync: new () => { readAsText(file: Blob): string };

export type Outcome<Value> = { value: Value } | { problem: Problem };

async function attempt<Value>(work: () => Promise<Value>, text = ''): Promise<Outcome<Value>> {
  try {
    return moved({ value: await work() });
  } catch (error) {
    if (error instanceof InputError) return { problem: problemOf(error, text) };
    throw error;
  }
}

const api = {
  sampleText,
  /** The analysis comes without its clean text, which needs a parcel of its own. */
  async analyse(parcel: Parcel): Promise<Outcome<{ analysis: Analysis; cleanText?: Parcel }>> {
    const text = await unpack(parcel);
    return attempt(async () => {
      const { cleanText, ...analysis } = analyse(text);
      return { analysis, cleanText: cleanText && (await pack(cleanText)) };
    }, text);
  },
  readFile: (file: Blob): Promise<Outcome<Parcel>> =>
    attempt(async () => {
      refuseOversize(file.size);
      return pack(new FileReaderSync().readAsText(file));
    }),
};

export type SolverApi = typeof api;

serve(api);
