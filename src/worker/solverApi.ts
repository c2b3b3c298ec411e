import { emptyAnalysis, startAnalysis, type Analysis } from '../core/analyse.ts';
import type { Day } from '../core/days.ts';
import { decodeText } from '../core/input/decode.ts';
import { InputError } from '../core/input/InputError.ts';
import { refuseOversize } from '../core/input/limits.ts';
import { sampleText } from '../core/samples.ts';
import type { Solution } from '../core/solve.ts';
import { problemOf, type Problem } from './problem.ts';

/** What the solver makes of a text. */
export type Reply = { result: Analysis } | { problem: Problem };

type TellAnswers = (answers: Solution) => unknown;

/** Below this many characters the whole analysis is there as soon as the answers. */
const SLOW_TEXT = 100_000;

async function analyse(text: string, tellAnswers: TellAnswers): Promise<Reply> {
  try {
    const { answers, finish } = startAnalysis(text);
    const { cleanText: _tooLongToWaitFor, ...brief } = answers;
    if (text.length > SLOW_TEXT) await tellAnswers(brief);
    return { result: finish() };
  } catch (error) {
    if (error instanceof InputError) return { problem: problemOf(error, text) };
    throw error;
  }
}

/** For a day's document, which edits may have left empty. */
async function analyseAs(day: Day, text: string, tellAnswers: TellAnswers): Promise<Reply> {
  const empty = text === '' && emptyAnalysis(day);
  const reply = empty ? { result: empty } : await analyse(text, tellAnswers);
  const isOtherDay = 'result' in reply && reply.result.day !== day;
  return isOtherDay ? { problem: { message: `This is not an input for day ${day}.` } } : reply;
}

/** The text goes to the page last, so that the answers wait only for the reading and the solving. */
async function analyseFile(
  file: File,
  tellAnswers: TellAnswers,
): Promise<Reply & { text: string }> {
  let text: string;
  try {
    refuseOversize(file.size);
    text = decodeText(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    const unreadable = `${file.name} could not be read. It may be a folder, or have been moved.`;
    return {
      text: '',
      problem: { message: error instanceof InputError ? error.message : unreadable },
    };
  }
  return { text, ...(await analyse(text, tellAnswers)) };
}

export const solverApi = { sampleText, analyse, analyseAs, analyseFile };

export type SolverApi = typeof solverApi;
