import { useCallback, useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { GridSize, TilePosition } from '../../core/beams/grid.ts';
import { toWorld } from '../../ui/canvas/camera.ts';
import type { Pen, Surface } from '../../ui/canvas/pen.ts';
import { useExportable } from '../../ui/canvas/picture.ts';
import type { ViewPoint } from '../../ui/canvas/spaces.ts';
import { partOf, useCanvas } from '../../ui/canvas/useCanvas.ts';
import { pointOf, Viewport } from '../../ui/canvas/Viewport.tsx';
import { clamp } from '../../ui/helpers/maths.ts';
import { useIsHidden } from '../../ui/page/hiddenAnswers.ts';
import { usePalette } from '../../ui/theme/palette.ts';
import { drawGrid } from './draw/drawGrid.ts';
import { plotOf } from './draw/plot.ts';
import { tileAt } from './draw/world.ts';
import { gridPicture } from './gridPicture.ts';
import { TargetNote } from './panels/TargetNote.tsx';
import { pick, resolveTarget } from './state/actions.ts';
import { useBeamView, type BeamView } from './state/beamView.ts';
import { beginStroke, dragStroke, dropStroke, endStroke } from './state/edits.ts';
import { gridCamera } from './state/gridCamera.ts';
import { handleKey, handleKeyUp } from './state/keys.ts';
import { pointAt, usePointer, type Target } from './state/pointer.ts';
import { targetAt } from './state/targets.ts';
import { usePreview } from './state/useTraces.ts';
import { sceneOf, type Circumstances, type Traces } from './viewScene.ts';

const pointing = partOf(usePointer, ({ target, region }) => ({ pointed: target.entry, region }));

export function GridCanvas({ traces }: { traces: Traces }): ReactNode {
  const { result } = traces;
  const { grid } = result;
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  const preview = usePreview(traces);
  const scoresHidden = useIsHidden(2);
  const editing = usePointer((pointer) => pointer.editing);

  const paint = useCallback(
    (pen: Pen, surface: Surface, view: BeamView, pointer: Circumstances): boolean => {
      const scene = sceneOf(traces, view, { ...pointer, preview, scoresHidden });
      const frame = { ...surface, palette, hurried: true };
      return !drawGrid(plotOf(pen, frame, scene.grid, view.camera), scene);
    },
    [traces, preview, scoresHidden, palette],
  );
  useCanvas(canvas, paint, [useBeamView, pointing], palette.background);
  const picture = useMemo(
    () =>
      gridPicture(traces, () => ({
        view: useBeamView.getState(),
        size: gridCamera.size(),
        scoresHidden,
      })),
    [traces, scoresHidden],
  );
  useExportable(picture);
  useEffect(() => () => pointAt({}), []);

  const targetUnder = (at: ViewPoint): Target =>
    resolveTarget(grid, targetAt(result, gridCamera.projection(), at));
  return (
    <>
      <Viewport
        ref={gridCamera.attach}
        label="Beam grid"
        onPoint={(at) => pointAt(at ? targetUnder(at) : {}, at)}
        onPick={(at, manner) => {
          const target = targetUnder(at);
          if (!editing || !target.tile) pick(result, target, manner);
        }}
        onKey={(event) => handleKey(result, event)}
        onKeyUp={handleKeyUp}
        onBlurCapture={dropStroke}
      >
        <canvas
          ref={canvas}
          className="fill grid-canvas"
          onPointerDown={(event) => {
            const { tile } = targetUnder(pointOf(event));
            const paints = editing && event.isPrimary && event.button === 0 && !event.shiftKey;
            if (!paints || !tile) return dropStroke();
            event.currentTarget.setPointerCapture(event.pointerId);
            beginStroke(tile);
          }}
          onPointerMove={(event) => event.buttons && dragStroke(nearestTile(grid, pointOf(event)))}
          onPointerUp={endStroke}
          onPointerCancel={dropStroke}
        />
      </Viewport>
      <TargetNote traces={traces} />
    </>
  );
}

function nearestTile({ width, height }: GridSize, at: ViewPoint): TilePosition {
  const { row, column } = tileAt(toWorld(gridCamera.projection(), at));
  return { row: clamp(row, 0, height - 1), column: clamp(column, 0, width - 1) };
}
