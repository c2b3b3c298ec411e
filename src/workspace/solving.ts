import type { Remote } from 'comlink';
import type { Analysis } from '../core/analyse.ts';
import type { Day } from '../core/days.ts';
import type { Problem } from '../worker/problem.ts';
import { createSolver } from '../worker/solver.ts';
import type { Answers, SolverApi } from '../worker/solverApi.ts';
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
  api: Remote<SolverApi>,
  showAnswers: (answers: Answers) => void,
) => Promise<Result>;

const solver = createSolver();
let retryLatest = (): void => {};

/** Runs a job in the solver's worker and says that it is running. `then` is skipped if it is overtaken. */
export function work<Result extends {}>(
  label: string,
  job: SolverJob<Result>,
  then: (result: Result) => void,
): void {
  retryLatest = () => work(label, job, then);
  const activity = { state: 'working', label } as const;
  useWorkspace.setState({ activity });
  const showAnswers = (answers: Answers): void => {
    if (useWorkspace.getState().activity !== activity) return;
    useWorkspace.setState({
      activity: { state: 'working', label: 'Preparing the picture', answers },
    });
  };
  solver
    .run((api) => job(api, showAnswers))
    .then(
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
