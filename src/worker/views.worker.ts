import type { Entry } from '../core/beams/entries.ts';
import type { Grid } from '../core/beams/grid.ts';
import { traceBeam, type Trace } from '../core/beams/trace.ts';
import {
  layOutGraph,
  layOutTree,
  type Dominators,
  type GraphLayout,
  type Supports,
} from '../core/bricks/graphLayout.ts';
import { orderBy } from '../core/orderBy.ts';
import { serve } from './serve.ts';

const api = {
  trace: (grid: Grid, entry: Entry): Trace => traceBeam(grid, entry),
  layOutGraph: (supports: Supports): GraphLayout => layOutGraph(supports),
  layOutTree: (dominators: Dominators): GraphLayout => layOutTree(dominators),
  orderBy: (keys: Int32Array): Int32Array => orderBy(keys),
};

export type ViewsApi = typeof api;

serve(api);
