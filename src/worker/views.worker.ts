import type { Entry } from '../core/beams/entries.ts';
import type { Grid } from '../core/beams/grid.ts';
import { traceBeam } from '../core/beams/trace.ts';
import { weighBeams, type WeighedTrace } from '../core/beams/weights.ts';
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
  trace(grid: Grid, entry: Entry): WeighedTrace {
    const trace = traceBeam(grid, entry);
    return { ...trace, weights: weighBeams(grid, trace) };
  },
  layOutGraph: (supports: Supports): GraphLayout => layOutGraph(supports),
  layOutTree: (dominators: Dominators): GraphLayout => layOutTree(dominators),
  orderBy: (keys: Int32Array): Int32Array => orderBy(keys),
};

export type ViewsApi = typeof api;

serve(api);
