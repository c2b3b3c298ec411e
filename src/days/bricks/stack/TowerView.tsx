import { Suspense, useCallback, useRef, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Solved } from '../../../workspace/workspace.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { onDemand } from '../../../ui/onDemand.ts';
import { usePalette } from '../../../ui/theme/palette.ts';
import type { Pen, Size } from '../../../ui/canvas/pen.ts';
import { partOf, useCanvas } from '../../../ui/canvas/useCanvas.ts';
import { Viewport } from '../../../ui/canvas/Viewport.tsx';
import { pickBrick } from '../state/actions.ts';
import { hoverOver, useHover } from '../state/hover.ts';
import { HoverNote } from '../panels/HoverNote.tsx';
import { drawAnnotations } from './annotations.ts';
import type { BrickCanvasProps } from './BrickCanvas.tsx';
import { getPictureSize, setPictureSize } from './camera.ts';
import { withoutRevealing } from './follow.ts';
import { CLOSE_UP_LEVELS } from './framing.ts';
import { drawBackdrop } from './ground.ts';
import { handleTowerKey } from './keys.ts';
import { Minimap } from './Minimap.tsx';
import { brickAt, SCENE_STORES, screenScene, type Scene } from './scene.ts';

/** three is most of the page's script, and only this view needs it. */
export const threeScript = onDemand(() => import('./BrickCanvas.tsx'));

function Bricks(props: BrickCanvasProps): ReactNode {
  const { BrickCanvas } = threeScript.use();
  return <BrickCanvas {...props} />;
}

const ANNOTATED_STORES = [...SCENE_STORES, partOf(useHover, ({ brick }) => [brick])];

/** Three layers: the ground and ruler, the bricks in WebGL, and the annotations. */
export function TowerView({ solved }: { solved: Solved<22> }): ReactNode {
  const palette = usePalette();
  const backdrop = useRef<HTMLCanvasElement>(null);
  const annotations = useRef<HTMLCanvasElement>(null);
  const [lost, setLost] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const scene = useCallback(
    (): Scene => screenScene(solved, palette, getPictureSize()),
    [solved, palette],
  );
  const paintBackdrop = useCallback(
    (pen: Pen, { width, height }: Size): void => {
      setPictureSize({ width, height });
      drawBackdrop(pen, scene());
    },
    [scene],
  );
  const paintAnnotations = useCallback(
    (pen: Pen): void => drawAnnotations(pen, scene(), useHover.getState().brick),
    [scene],
  );
  useCanvas(backdrop, paintBackdrop, SCENE_STORES);
  useCanvas(annotations, paintAnnotations, ANNOTATED_STORES);

  const retry = (): void => {
    setLost(false);
    setAttempt(attempt + 1);
  };
  const { count, snapshotHeight } = solved.result.stack;
  return (
    <div className="fill tower">
      <div className="tower-picture">
        <Viewport
          label="Brick stack"
          onPoint={(at) => hoverOver(at && brickAt(scene(), at), at ?? undefined)}
          onPick={(at) => withoutRevealing(() => pickBrick(brickAt(scene(), at)))}
          onKey={(event) => handleTowerKey(scene(), event)}
        >
          <canvas ref={backdrop} className="fill" />
          <ErrorBoundary
            key={attempt}
            fallback={
              <Trouble what="The 3D view could not start. It needs WebGL, which this browser may lack or block." />
            }
          >
            <Suspense>
              <Bricks solved={solved} onContextChange={setLost} />
            </Suspense>
          </ErrorBoundary>
          <canvas ref={annotations} className="fill tower-annotations" />
        </Viewport>
        {lost && (
          <Trouble what="The browser took the WebGL context away from the 3D view.">
            <Button onClick={retry}>Draw it again</Button>
          </Trouble>
        )}
        {count === 0 && (
          <p className="tower-empty muted">No bricks are left. Undo brings the last one back.</p>
        )}
        <HoverNote solved={solved} room={getPictureSize} />
      </div>
      {snapshotHeight > CLOSE_UP_LEVELS && <Minimap solved={solved} />}
    </div>
  );
}

function Trouble({ what, children }: { what: string; children?: ReactNode }): ReactNode {
  return (
    <div className="fill tower-trouble">
      <div className="floating flow" role="status">
        <p>{what}</p>
        <p className="muted">The answers, the support graph and the table still work.</p>
        {children}
      </div>
    </div>
  );
}
