import { useMemo, type ReactNode } from 'react';
import { useExportable, type Picture } from '../../../ui/canvas/picture.ts';
import { useShortcut } from '../../../ui/controls/useShortcut.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { useBuilding } from '../build/useBuilding.tsx';
import { HoverNote } from '../panels/HoverNote.tsx';
import { stackAndGraphPicture } from '../stackAndGraphPicture.ts';
import { pickInStack, toggleXray } from '../state/actions.ts';
import {
  lookFrom,
  moveCamera,
  resizeStack,
  stackSize,
  toggleCut,
  toggleWholeTower,
  zoomInAt,
} from '../state/camera.ts';
import { hoverOver } from '../state/hover.ts';
import { watchItFall } from '../state/playing.ts';
import { situationNow, useLiveScene } from '../state/situation.ts';
import { handleStackKey } from './keys.ts';
import { Minimap } from './Minimap.tsx';
import { CLOSE_UP_LEVELS } from './scene.ts';
import { StackFigure } from './StackFigure.tsx';
import { stackPicture } from './stackPicture.ts';

interface StackViewProps {
  solved: Solved<22>;
  /** In Both: the graph, which takes the minimap's place and joins the exports. `null` until it is laid out. */
  graph?: Picture | null;
}

/** Explore's stack: a figure, wired to the day's state. */
export function StackView({ solved, graph }: StackViewProps): ReactNode {
  useShortcut('w', toggleWholeTower);
  useShortcut('c', toggleCut);
  useShortcut('x', toggleXray);
  useShortcut('f', watchItFall);
  const scene = useLiveScene(solved);
  const { tool, ghost } = useBuilding();
  const picture = useMemo(() => {
    const stack = stackPicture(() => situationNow(solved), stackSize);
    return graph ? stackAndGraphPicture(stack, graph) : stack;
  }, [solved, graph]);
  useExportable(picture);
  const { count, snapshotHeight } = solved.result.stack;
  return (
    <div className="fill stack-view">
      <div className="stack-picture">
        <StackFigure
          label="Brick stack"
          scene={scene}
          onPoint={(hit, at) => hoverOver(hit?.brick ?? null, at)}
          onPick={(hit) => pickInStack(hit?.brick ?? null)}
          onKey={handleStackKey}
          onMove={moveCamera}
          onZoomIn={zoomInAt}
          onLook={lookFrom}
          onResize={resizeStack}
          tool={tool}
        >
          {ghost}
        </StackFigure>
        {count === 0 && (
          <p className="stack-empty muted">
            {tool
              ? 'Drag on the ground to place a brick.'
              : 'No bricks are left. Undo brings the last one back.'}
          </p>
        )}
        {!tool && <HoverNote solved={solved} room={stackSize} />}
      </div>
      {graph === undefined && snapshotHeight > CLOSE_UP_LEVELS && <Minimap scene={scene} />}
    </div>
  );
}
