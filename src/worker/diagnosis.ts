import type { Remote } from 'comlink';
import type { DiagnosisApi } from './diagnosis.worker.ts';
import { JobRunner } from './JobRunner.ts';

/**
 * Runs a job in a worker of its own, which ends with it or when `signal` aborts. Solving never
 * waits behind a diagnosis.
 */
export async function askDiagnosis<Result>(
  job: (api: Remote<DiagnosisApi>) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  signal?.throwIfAborted();
  const runner = new JobRunner<DiagnosisApi>(
    () => new Worker(new URL('./diagnosis.worker.ts', import.meta.url), { type: 'module' }),
  );
  signal?.addEventListener('abort', () => runner.cancel());
  const result = await runner.run(job).finally(() => runner.cancel());
  signal?.throwIfAborted();
  return result!;
}
