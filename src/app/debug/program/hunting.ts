// Running the user's program. It runs only after Find the bug, or an edit that follows it.
import type { Remote } from 'comlink';
import { byDay, DAYS, type Day } from '../../../core/days.ts';
import type { HuntResult, RunProgram, Trial } from '../../../core/debug/hunt/types.ts';
import { guessLanguage, languageOf } from '../../../runner/languages.ts';
import type { Program } from '../../../runner/program.ts';
import type { ShowProgress } from '../../../runner/sandboxes.ts';
import { withProgram } from '../../../runner/withProgram.ts';
import { askDiagnosis } from '../../../worker/diagnosis.ts';
import type { DiagnosisApi } from '../../../worker/diagnosis.worker.ts';
import { tell } from '../../../workspace/messages.ts';
import { showDay } from '../../../workspace/opening.ts';
import { usePageView } from '../../../ui/page/pageView.ts';
import { ownDocument, visitInput } from '../../../workspace/visiting.ts';
import { dayState, shownDay } from '../../../workspace/workspace.ts';
import { helpFor } from '../dayHelp.ts';
import { blankProgram, deskOf, updateDesk, type Desk } from '../desk.ts';
import { Inquiry } from '../Inquiry.ts';
import { isShownInput, ownKeyOf, whenOpened } from '../shownInput.ts';
import { recordOf } from './huntRecord.ts';

/** A pause in typing, in milliseconds. */
const RERUN_DELAY = 900;

export const huntInquiries = byDay(() => new Inquiry<null, HuntResult>());
/** Each runs the program once on the tiny input as the user has edited it. */
export const trialInquiries = byDay(() => new Inquiry<string, Trial>());

const examples: Partial<Record<Day, string>> = {};
const reruns = new Map<Day, ReturnType<typeof setTimeout>>();

export function mainText({ files, main }: Program): string {
  return files.find(({ path }) => path === main)!.text;
}

async function runInSandbox<Result>(
  day: Day,
  signal: AbortSignal,
  report: ShowProgress,
  job: (api: Remote<DiagnosisApi>, run: RunProgram) => Promise<Result>,
): Promise<Result> {
  const { program } = deskOf(day);
  const example = (examples[day] ??= await askDiagnosis((api) => api.example(day), signal));
  return withProgram({ program, day, example }, signal, report, (run) =>
    askDiagnosis((api) => job(api, run), signal),
  );
}

function stopRunning(day: Day): void {
  clearTimeout(reruns.get(day));
  reruns.delete(day);
  huntInquiries[day].reset();
  trialInquiries[day].reset();
}

export function findTheBug(pressedOn: Day): void {
  const day = moveToOwnDay(pressedOn);
  updateDesk(day, { hunt: null });
  void hunt(day);
}

export function chooseAnswer(day: Day, chosenAnswer: Desk['chosenAnswer']): void {
  updateDesk(day, { chosenAnswer, hunt: null });
  void hunt(day);
}

async function hunt(day: Day): Promise<void> {
  stopRunning(day);
  const found = await huntInquiries[day].start(null, async (signal, report) => {
    await whenOpened();
    const state = dayState(day);
    const input = ownDocument(state)?.text ?? '';
    const result = await runInSandbox(day, signal, report, async (api, run) =>
      api.hunt(input, run, report, deskOf(day).chosenAnswer ?? {}),
    );
    signal.throwIfAborted();
    updateDesk(day, { hunt: recordOf(result, ownKeyOf(state)) });
    return result;
  });
  const isWatching = shownDay() === day && usePageView.getState().mode === 'debug';
  if (found?.verdict === 'faulty' && isWatching) showTinyInput(day, found.finding.input);
}

export function showTinyInput(day: Day, text: string): void {
  if (!isShownInput(day, text)) visitInput(text, 'Tiny input');
}

export function tryEditedInput(day: Day, input: string): void {
  const { manner } = deskOf(day).hunt!;
  void trialInquiries[day].start(input, (signal, report) =>
    runInSandbox(day, signal, report, (api, run) => api.checkInput(input, run, manner)),
  );
}

/** The day that a program is plainly for, if that is not `day`. */
export function otherDayOf(program: Program, day: Day): Day | undefined {
  const fits = (each: Day): boolean => helpFor(each).mark.test(mainText(program));
  return fits(day) ? undefined : DAYS.find(fits);
}

/** People bring a program without first choosing its day. One that is there already stays. */
export function moveToOwnDay(from: Day): Day {
  const { program } = deskOf(from);
  const day = otherDayOf(program, from);
  if (day === undefined || mainText(deskOf(day).program).trim() !== '') return from;
  const isPasted = program.main.startsWith(`day${from}.`);
  setProgram(
    day,
    isPasted ? renameMain(program, program.main.replace(`${from}`, `${day}`)) : program,
  );
  setProgram(from, blankProgram(from));
  showDay(day);
  tell(`That is a program for day ${day}.`);
  return day;
}

function renameMain(program: Program, path: string): Program {
  const { files, main } = program;
  const others = files.filter((file) => file.path !== path || path === main);
  return {
    ...program,
    files: others.map((file) => (file.path === main ? { ...file, path } : file)),
    main: path,
  };
}

export function setProgram(day: Day, program: Program): void {
  stopRunning(day);
  updateDesk(day, { program, openPath: program.main, hunt: null, chosenAnswer: null });
}

export function editFile(day: Day, path: string, text: string): void {
  const { program } = deskOf(day);
  const files = program.files.map((file) => (file.path === path ? { path, text } : file));
  editProgram(day, withLanguageOfText(day, program, { ...program, files }));
}

export function editArguments(day: Day, text: string): void {
  editProgram(day, { ...deskOf(day).program, arguments: text });
}

function editProgram(day: Day, edited: Program): void {
  const record = deskOf(day).hunt;
  const { state } = huntInquiries[day].useStage.getState();
  const isAsked = state !== 'cancelled' && (record !== null || state !== 'idle' || reruns.has(day));
  stopRunning(day);
  updateDesk(day, { program: edited, hunt: record && { ...record, isStale: true } });
  if (mainText(edited).trim() === '') setProgram(day, edited);
  else if (isAsked)
    reruns.set(
      day,
      setTimeout(() => void hunt(day), RERUN_DELAY),
    );
}

/** Code that is pasted over a file of another language gets a name that fits it. */
function withLanguageOfText(day: Day, before: Program, after: Program): Program {
  const [was, is] = [before, after].map((program) => guessLanguage(mainText(program)));
  const named = languageOf(after.main);
  const isAnother = was !== is && (is.runtime ?? is.name) !== (named.runtime ?? named.name);
  return isAnother ? renameMain(after, `day${day}.${is.extensions[0]}`) : after;
}
