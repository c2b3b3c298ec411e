import { proxy, type Remote } from 'comlink';
import type { ReportProgress } from '../core/debug/explain.ts';
import type { DiagnosisApi } from './diagnosis.worker.ts';
import { JobRunner } from './JobRunner.ts';

export type DiagnosisJob<Result> = (
  api: Remote<DiagnosisApi>,
  report: ReportProgress,
) => Promise<Result>;

export interface Diagnosis<Result> {
  /** `undefined` once cancelled. */
  result: Promise<Result | undefined>;
  cancel(): void;
}

/** Runs a job in a worker of its own, which ends with it. Solving never waits behind a diagnosis. */
export function startDiagnosis<Result>(
  job: DiagnosisJob<Result>,
  report: ReportProgress = () => {},
): Diagnosis<Result> {
  const runner = new JobRunner<DiagnosisApi>(
    () => new Worker(new URL('./diagnosis.worker.ts', import.meta.url), { type: 'module' }),
  );
  let isOver = false;
  const cancel = (): void => {
    isOver = true;
    runner.cancel();
  };
  // Reports come by a channel of their own, so one can arrive after the result.
  const reportInTime: ReportProgress = (fraction, doing) => isOver || report(fraction, doing);
  return { result: runner.run((api) => job(api, proxy(reportInTime))).finally(cancel), cancel };
}
