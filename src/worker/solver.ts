import { JobRunner } from './JobRunner.ts';
import type { SolverApi } from './solver.worker.ts';

export const solver = new JobRunner<SolverApi>(
  () => new Worker(new URL('./solver.worker.ts', import.meta.url), { type: 'module' }),
);
