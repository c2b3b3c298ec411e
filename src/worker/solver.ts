import { JobRunner } from './JobRunner.ts';
import type { SolverApi } from './solverApi.ts';

export function createSolver(): JobRunner<SolverApi> {
  return new JobRunner(
    () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
  );
}
