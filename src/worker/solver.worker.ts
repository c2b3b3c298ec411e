import { analyse, type Analysis } from '../core/analyse.ts';
import { InputError } from '../core/input/InputError.ts';
import { refuseOversize } from '../core/input/limits.ts';
import { sampleText } from '../core/samples.ts';
import { problemOf, type Problem } from './problem.ts';
import { moved, serve } from './serve.ts';

declare const FileReaderSync: new () => { readAsText(file: Blob): string };

export type Outcome<Value> = { value: Value } | { problem: Problem };

function attempt<Value>(work: () => Value, text = ''): Outcome<Value> {
  try {
    return moved({ value: work() });
  } catch (error) {
    if (error instanceof InputError) return { problem: problemOf(error, text) };
    throw error;
  }
}

const api = {
  sampleText,
  analyse: (text: string): Outcome<Analysis> => attempt(() => analyse(text), text),
  readFile: (file: Blob): Outcome<string> =>
    attempt(() => {
      refuseOversize(file.size);
      return new FileReaderSync().readAsText(file);
    }),
};

export type SolverApi = typeof api;

serve(api);
