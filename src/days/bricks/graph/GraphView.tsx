import { useCallback, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { layOutGraph, layOutTree, type GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { useBrickView } from '../state/brickView.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { usePalette } from '../../../ui/theme/palette.ts';
import type { Pen, Point, Surface } from '../../../ui/canvas/pen.ts';
import { useExportable } from '../../../ui/canvas/picture.ts';
import { partOf, useCanvas } from '../../../ui/canvas/useCanvas.ts';
import { Viewport } from '../../../ui/canvas/Viewport.tsx';
import { pickBrick } from '../state/actions.ts';
import { hoverOver, useHover } from '../state/hover.ts';
import { HoverNote } from '../panels/HoverNote.tsx';
import { COLOURING_STORES } from '../colouring.ts';
import { useDerived, type Derivation } from '../../../ui/useDerived.ts';
import { drawGraph } from './drawGraph.ts';
import { brickAt } from './geometry.ts';
import { graphCamera, handleGraphKey, watchLayout } from './graphCamera.ts';
import { graphPicture } from './graphPicture.ts';

const GRAPH: Derivation<Stack, GraphLayout> = {
  here: layOutGraph,
  there: (api, { settledZ, minZ, maxZ, supporters, preorder }) =>
    api.layOutGraph({ settledZ, minZ, maxZ, supporters, preorder }),
};
const TREE: Derivation<Stack, GraphLayout> = {
  here: layOutTree,
  there: (api, { dominator, dropOrder, preorder }) =>
    api.layOutTree({ dominator, dropOrder, preorder }),
};
const DRAWN_STORES = [useBrickView, partOf(useHover, ({ brick }) => [brick]), ...COLOURING_STORES];

export function GraphView({ solved }: { solved: Solved<22> }): ReactNode {
  const { stack } = solved.result;
  const showDominators = useBrickView((view) => view.showDominators);
  const layout = useDerived(
    showDominators ? TREE : GRAPH,
    stack,
    stack.count + stack.supporters.bricks.length,
  );
  if (!layout) return <p className="stage-note muted">Laying out the graph…</p>;
  return <GraphCanvas solved={solved} layout={layout} />;
}

function GraphCanvas({ solved, layout }: { solved: Solved<22>; layout: GraphLayout }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  useLayoutEffect(() => watchLayout(layout), [layout]);
  const paint = useCallback(
    (pen: Pen, surface: Surface): void => {
      const frame = { ...surface, ...graphCamera.projection(surface), palette };
      drawGraph(pen, frame, solved, layout, useHover.getState().brick);
    },
    [solved, layout, palette],
  );
  useCanvas(canvas, paint, DRAWN_STORES);
  useExportable(useMemo(() => graphPicture(solved, layout), [solved, layout]));

  const under = (at: Point): number | null => brickAt(layout, graphCamera.projection(), at);
  return (
    <>
      <Viewport
        ref={graphCamera.attach}
        label="Support graph view"
        onPoint={(at) => hoverOver(at && under(at), at ?? undefined)}
        onPick={(at) => pickBrick(under(at))}
        onKey={(event) => handleGraphKey(solved.result.stack, layout, event)}
      >
        <canvas ref={canvas} className="fill" />
      </Viewport>
      <HoverNote solved={solved} room={() => graphCamera.size()} />
    </>
  );
}
