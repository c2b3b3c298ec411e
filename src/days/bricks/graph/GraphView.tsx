import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { layOutGraph, layOutTree, type GraphLayout } from '../../../core/bricks/graphLayout.ts';
import type { Stack } from '../../../core/bricks/stack.ts';
import { useExportable, type Picture } from '../../../ui/canvas/picture.ts';
import { partOf, watchAll, type Watchable } from '../../../ui/canvas/useCanvas.ts';
import { usePalette, type Palette } from '../../../ui/theme/palette.ts';
import { useDerived, type Derivation } from '../../../ui/helpers/useDerived.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { colourBricks } from '../colouring.ts';
import { labelOf } from '../names.ts';
import { HoverNote } from '../panels/HoverNote.tsx';
import { handleSelectionKey, pickBrick, selectBrick } from '../state/actions.ts';
import { useSelectedBrick } from '../state/brickIdentity.ts';
import { useBrickView } from '../state/brickView.ts';
import { useCovered } from '../state/covered.ts';
import { hoverOver, useHover } from '../state/hover.ts';
import { useEmphasis } from '../state/useColouring.ts';
import { frontAt } from './geometry.ts';
import { graphCamera, graphLens } from './graphCamera.ts';
import { GraphFigure } from './GraphFigure.tsx';
import { graphPicture } from './graphPicture.ts';
import { arrivalsAt, ringOn, type GraphScene } from './scene.ts';
import { steerGraphBy } from './steering.ts';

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

const dropTime = partOf(useBrickView, ({ time }) => time);
const hovered = partOf(useHover, ({ brick }) => brick);
const camera = partOf(useBrickView, (view) => view.graphCamera);

interface GraphViewProps {
  solved: Solved<22>;
  /** Beside the stack, the graph grows as the bricks land, and hands its picture to the stack's exports. */
  offerToStack?: (picture: Picture) => void;
}

export function GraphView({ solved, offerToStack }: GraphViewProps): ReactNode {
  const timed = offerToStack !== undefined;
  const { stack } = solved.result;
  const isTree = useBrickView((view) => view.showDominators);
  const size = stack.count + stack.supporters.bricks.length;
  const layout = useDerived(isTree ? TREE : GRAPH, stack, size);
  useLens(stack, layout, `${solved.document.provenance.id} ${isTree}`, timed);
  if (!layout) return <p className="stage-note muted">Laying out the graph…</p>;
  return <LaidOutGraph solved={solved} layout={layout} offerToStack={offerToStack} />;
}

/** `subject` stays the same through edits, which then keep the camera's place. */
function useLens(
  stack: Stack,
  layout: GraphLayout | undefined,
  subject: string,
  timed: boolean,
): void {
  const shown = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (!layout) return undefined;
    if (shown.current === subject) graphLens.carryOver(layout);
    else graphLens.open(layout);
    shown.current = subject;
    return steerGraphBy({
      reveal: (brick) => graphLens.reveal(brick),
      followDrop(time): void {
        if (timed) graphCamera.follow(frontAt(stack, layout, time ?? stack.count));
      },
    });
  }, [stack, layout, subject, timed]);
}

function LaidOutGraph({
  solved,
  layout,
  offerToStack,
}: GraphViewProps & { layout: GraphLayout }): ReactNode {
  const timed = offerToStack !== undefined;
  const { stack } = solved.result;
  const [palette, emphasis, selected] = [usePalette(), useEmphasis(), useSelectedBrick()];
  const showsFalls = useCovered() === 'nothing' && layout.isTree;

  const sceneIn = useCallback(
    (theme: Palette): GraphScene => ({
      stack,
      layout,
      colouring: colourBricks(solved, emphasis, theme),
      labelOf: (brick) => labelOf(solved, brick),
      showsFalls,
      rings: ringOn(selected, theme.accent),
      arrivalOf: arrivalsAt(stack, timed ? dropTime.getState() : null),
    }),
    [solved, stack, layout, emphasis, selected, showsFalls, timed],
  );
  const scene: Watchable<GraphScene> = {
    subscribe: (listener) => watchAll([camera, hovered, dropTime], listener),
    getState() {
      const still = sceneIn(palette);
      const pointed = hovered.getState();
      const hover = ringOn(
        pointed !== null && pointed < stack.count ? pointed : null,
        palette.text,
      );
      return { ...still, rings: [...hover, ...(still.rings ?? [])] };
    },
  };
  const picture = useMemo(() => graphPicture(sceneIn, graphCamera), [sceneIn]);
  useEffect(() => offerToStack?.(picture), [offerToStack, picture]);
  return (
    <>
      <GraphFigure
        label="Support graph view"
        lens={graphLens}
        scene={scene}
        selected={selected}
        onPoint={(brick, at) => hoverOver(brick, timed ? undefined : at)}
        onPick={pickBrick}
        onWalk={selectBrick}
        onKey={handleSelectionKey}
      />
      {!timed && <HoverNote solved={solved} room={() => graphCamera.size()} />}
      {!timed && <Exportable picture={picture} />}
    </>
  );
}

function Exportable({ picture }: { picture: Picture }): null {
  useExportable(picture);
  return null;
}
