import type { Remote } from 'comlink';
import { type Analysis } from '../core/analyse.ts';
import { pack, unpack } from '../worker/parcel.ts';
import { solver } from '../worker/solver.ts';
import type { Outcome, SolverApi } from '../worker/solver.worker.ts';
import { dayModel } from './models.ts';
import { dayState, updateDay, useWorkspace, type PuzzleDocument } from './workspace.ts';

let retryLatest = (): void => {};

/** Runs a job in the solver's worker and says that it is running. `then` is skipped if it is overtaken. */
export function work<Reply extends {}>(
  label: string,
  job: (api: Remote<SolverApi>) => Promise<Reply>,
  then: (reply: Reply) => void,
): void {
  retryLatest = () => work(label, job, then);
  useWorkspace.setState({ activity: { state: 'working', label } });
  solver.run(job).then(
    (reply) => {
      if (reply === undefined) return;
      useWorkspace.setState({ activity: { state: 'idle' } });
      then(reply);
    },
    (error: Error) => stop(error.message),
  );
}

function stop(reason: string): void {
  useWorkspace.setState({ activity: { state: 'stopped', reason, retry: retryLatest } });
}

export function cancelWork(): void {
  solver.cancel();
  stop('Cancelled.');
}

export function abandonWork(): void {
  solver.abandon();
  useWorkspace.setState({ activity: { state: 'idle' } });
}

/** Brings the shown day's result up to date with its document. */
export function solveDocument(): void {
  const { day } = useWorkspace.getState();
  const { document, solved } = dayState(day);
  abandonWork();
  if (!document) return;
  const { text } = document;
  if (solved?.document.text === text) return setResult(document, solved.result);
  const empty = text === '' && dayModel(day).emptyResult?.();
  if (empty) return setResult(document, empty);
  analyseText(text, (outcome) => {
    if ('value' in outcome && outcome.value.day === day) return setResult(document, outcome.value);
    const problem =
      'problem' in outcome ? outcome.problem : { message: `This is not an input for day ${day}.` };
    updateDay(day, { draft: { text, problem } });
  });
}

export function analyseText(text: string, then: (outcome: Outcome<Analysis>) => void): void {
  const job = async (api: Remote<SolverApi>): Promise<Outcome<Analysis>> => {
    const outcome = await api.analyse(await pack(text));
    if ('problem' in outcome) return outcome;
    const { analysis, cleanText } = outcome.value;
    return { value: cleanText ? { ...analysis, cleanText: await unpack(cleanText) } : analysis };
  };
  work('Solving', job, then);
}

export function setResult(document: PuzzleDocument, result: Analysis): void {
  const before = dayState(result.day).solved;
  const solved = { document, result };
  updateDay(result.day, { solved });
  if (result !== before?.result) dayModel(result.day).onSolved?.(solved, before);
}
