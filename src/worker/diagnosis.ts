import type { Remote } from 'comlink';
import type { DiagnosisApi } from './diagnosis.worker.ts';
import { JobRunner } from './JobRunner.ts';

/** Runs a job in a worker of its own, so that solving never waits behind a diagnosis. */
export function askDiagnosis<Result>(
  job: (api: Remote<DiagnosisApi>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return new JobRunner<DiagnosisApi>(
    () => new Worker(new URL('./diagnosis.worker.ts', import.meta.url), { type: 'module' }),
  ).runOnce(job, signal);
}
