import type { Remote } from 'comlink';
import type { Analysis } from '../core/analyse.ts';
import { DAYS, type Day } from '../core/days.ts';
import type { Solution } from '../core/solve.ts';
import { nextTask } from '../worker/nextTask.ts';
import type { Problem } from '../worker/problem.ts';
import { createSolver } from '../worker/solver.ts';
import type { SolverApi } from '../worker/solverApi.ts';
import { promoteDraft } from './history.ts';
import { dayModel } from './models.ts';
import {
  dayState,
  shownDay,
  updateDay,
  useWorkspace,
  type KeptDocument,
  type PuzzleDocument,
} from './workspace.ts';

export type SolverJob<Result> = (
  api: Remote<SolverApi> | SolverApi,
  showAnswers: (answers: Solution) => void,
) => Promise<Result>;

/** Up to this many characters, solving takes less time than a worker's reply does. */
const QUICK_TEXT = 30_000;

const solver = createSolver();
let solverHere: SolverApi | undefined;
let retryLatest = (): void => {};

/**
 * Lets the main thread solve short texts from now on. A browser draws a frame after a paste or a click
 * before it delivers a worker's message, so only this way are the answers in that frame.
 */
export async function loadQuickSolver(): Promise<void> {
  const { solverApi } = await import('../worker/solverApi.ts');
  // The first runs of a solver are several times slower.
  for (const day of DAYS) {
    await solverApi.analyse(solverApi.sampleText(day, 'real-size'), () => {});
    await nextTask();
  }
  solverHere = solverApi;
}

/** Runs a job on a text of `length` and says that it is running. `then` is skipped if it is overtaken. */
export function work<Result extends {}>(
  label: string,
  job: SolverJob<Result>,
  then: (result: Result) => void,
  length = Infinity,
): void {
  retryLatest = () => work(label, job, then, length);
  const activity = { state: 'working', label } as const;
  useWorkspace.setState({ activity });
  const showAnswers = (answers: Solution): void => {
    if (useWorkspace.getState().activity !== activity) return;
    useWorkspace.setState({
      activity: { state: 'working', label: 'Preparing the picture', answers },
    });
  };
  const runHere = async (api: SolverApi): Promise<Result | undefined> => {
    solver.abandon();
    const result = await job(api, showAnswers);
    return useWorkspace.getState().activity === activity ? result : undefined;
  };
  const running =
    solverHere && length <= QUICK_TEXT
      ? runHere(solverHere)
      : solver.run((api) => job(api, showAnswers));
  running.then(
    (result) => {
      if (result === undefined) return;
      useWorkspace.setState({ activity: { state: 'idle' } });
      then(result);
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

/** Resumes whatever the shown day still lacks: an incoming text, its result, or its draft's problem. */
export function catchUp(): void {
  const day = shownDay();
  const { document, solved, keptDraft, resumeIncoming } = dayState(day);
  abandonWork();
  if (resumeIncoming) return resumeIncoming();
  const needsProblem = keptDraft && !keptDraft.problem && keptDraft.text.trim() !== '';
  if (needsProblem) return findProblem(day, keptDraft);
  if (!document || solved?.document === document) return;
  if (solved?.document.text === document.text) setResult(document, solved.result);
  else solve(day, document);
}

function solve(day: Day, document: KeptDocument): void {
  const isInBox = !dayState(day).draft;
  work(
    'Solving',
    async (api, showAnswers) => api.analyseAs(day, document.text, isInBox ? showAnswers : () => {}),
    (reply) => {
      if ('result' in reply) setResult(document, reply.result);
      else if (isInBox) refuse(day, document, reply.problem);
    },
    document.text.length,
  );
}

/** A draft comes back from the history or from storage without its problem. */
function findProblem(day: Day, draft: KeptDocument): void {
  work(
    'Reading',
    async (api) => api.analyseAs(day, draft.text, () => {}),
    (reply) => {
      // It may never have been read, or have been refused by an earlier release.
      if ('result' in reply) promoteDraft(day);
      else refuse(day, draft, reply.problem);
      catchUp();
    },
    draft.text.length,
  );
}

function refuse(day: Day, refused: KeptDocument, problem: Problem): void {
  const draft = { ...refused, problem };
  updateDay(day, { draft, keptDraft: draft });
}

export function setResult(document: PuzzleDocument, result: Analysis): void {
  const before = dayState(result.day).solved;
  const solved = { document, result };
  updateDay(result.day, { solved });
  if (result !== before?.result) dayModel(result.day).onSolved?.(solved, before);
}
