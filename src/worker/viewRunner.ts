import { JobRunner } from './JobRunner.ts';
import type { ViewsApi } from './views.worker.ts';

/** For what a view derives from a large result, which must hold up neither the page nor the solver. */
export const viewRunner = new JobRunner<ViewsApi>(
  () => new Worker(new URL('./views.worker.ts', import.meta.url), { type: 'module' }),
);
