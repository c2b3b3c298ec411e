import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useBeamView } from './state/beamView.ts';
import { useFindings } from '../../workspace/findings.ts';
import { usePalette } from '../../ui/theme/palette.ts';
import type { Pen, Point, Surface } from '../../ui/canvas/pen.ts';
import { useExportable } from '../../ui/canvas/picture.ts';
import { useCanvas } from '../../ui/canvas/useCanvas.ts';
import { Viewport } from '../../ui/canvas/Viewport.tsx';
import { activate, forMode, handleKey } from './state/actions.ts';
import { gridCamera, middleOf } from './draw/camera.ts';
import { GridPainter } from './draw/GridPainter.ts';
import { sheetOf } from './draw/sheet.ts';
import { gridPicture } from './draw/gridPicture.ts';
import type { Light } from './state/light.ts';
import { pointAt, usePointer, type Target } from './state/pointer.ts';
import { sceneOf } from './draw/scene.ts';
import { TargetNote } from './panels/TargetNote.tsx';
import { targetAt } from './state/targets.ts';

export function GridCanvas({ light }: { light: Light }): ReactNode {
  const { result } = light;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter] = useState(() => new GridPainter());
  const palette = usePalette();

  const paint = useCallback(
    (pen: Pen, surface: Surface): boolean => {
      const frame = { ...surface, palette };
      const sheet = sheetOf(pen, frame, gridCamera.projection(surface), light.result.grid);
      return !painter.draw(sheet, sceneOf(light), true);
    },
    [light, painter, palette],
  );
  useCanvas(canvas, paint, PAINTED_STORES);
  useExportable(useMemo(() => gridPicture(light, painter), [light, painter]));
  useEffect(followSelection, []);
  useEffect(() => () => pointAt({}), []);

  const targetUnder = (at: Point): Target => forMode(targetAt(result, gridCamera.projection(), at));
  const point = (at: Point | null): void => pointAt(at ? targetUnder(at) : {}, at);
  const pick = (at: Point, { shiftKey }: { shiftKey: boolean }): void => {
    const target = targetUnder(at);
    usePointer.setState({ cursor: target.tile ?? null });
    activate(result.grid, target, shiftKey);
  };
  return (
    <>
      <Viewport
        ref={gridCamera.attach}
        label="Beam grid"
        onPoint={point}
        onPick={pick}
        onKey={(event) => handleKey(result.grid, event)}
      >
        <canvas ref={canvas} className="fill grid-canvas" />
      </Viewport>
      <TargetNote light={light} />
    </>
  );
}

const PAINTED_STORES = [useBeamView, useFindings];

/** A tile can be selected from outside the picture too. */
function followSelection(): () => void {
  return useBeamView.subscribe(({ selectedTile, camera }, before) => {
    if (selectedTile && selectedTile !== before.selectedTile && camera === before.camera)
      gridCamera.reveal(middleOf(selectedTile));
  });
}
