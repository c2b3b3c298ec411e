import type { Entry } from '../core/beams/entries.ts';
import type { Grid } from '../core/beams/grid.ts';
import { traceBeam, type Trace } from '../core/beams/trace.ts';
import { moved, serve } from './serve.ts';

const api = { trace: (grid: Grid, entry: Entry): Trace => moved(traceBeam(grid, entry)) };

export type TracerApi = typeof api;

serve(api);
