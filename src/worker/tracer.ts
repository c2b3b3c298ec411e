import { JobRunner } from './JobRunner.ts';
import type { TracerApi } from './tracer.worker.ts';

/** Traces beams on grids too large for the main thread, without holding up the solver. */
export const tracer = new JobRunner<TracerApi>(
  () => new Worker(new URL('./tracer.worker.ts', import.meta.url), { type: 'module' }),
);
