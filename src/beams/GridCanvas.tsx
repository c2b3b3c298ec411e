import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useBeamView } from '../state/beamView.ts';
import { useFindings } from '../state/findings.ts';
import { usePalette } from '../ui/palette.ts';
import type { Pen, Point, Surface } from '../ui/pen.ts';
import { useExportable } from '../ui/picture.ts';
import { spoken, Tooltip } from '../ui/Tooltip.tsx';
import { useCanvas } from '../ui/useCanvas.ts';
import { Viewport } from '../ui/Viewport.tsx';
import { activate, forMode, handleKey } from './actions.ts';
import { gridCamera, middleOf } from './camera.ts';
import { describeTarget } from './describe.ts';
import { GridPainter } from './draw/GridPainter.ts';
import { frameTile } from './draw/marks.ts';
import { sheetOf } from './draw/sheet.ts';
import { gridPicture } from './gridPicture.ts';
import type { Light } from './light.ts';
import { pointAt, usePointer, type Target } from './pointer.ts';
import { sceneOf } from './scene.ts';
import { targetAt } from './targets.ts';

/** How long one frame may spend on a huge grid's heatmap. */
const PAINT_MILLISECONDS = 30;

export function GridCanvas({ light }: { light: Light }): ReactNode {
  const { result } = light;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter] = useState(() => new GridPainter());
  const palette = usePalette();

  const paint = useCallback(
    (pen: Pen, surface: Surface): boolean => {
      const frame = { ...surface, palette };
      const sheet = sheetOf(pen, frame, gridCamera.projection(surface), light.result.grid);
      const complete = painter.draw(sheet, sceneOf(light), performance.now() + PAINT_MILLISECONDS);
      const { tile } = usePointer.getState().target;
      if (tile) frameTile(sheet, tile, palette.text);
      return !complete;
    },
    [light, painter, palette],
  );
  useCanvas(canvas, paint, PAINTED_STORES);
  useExportable(useMemo(() => gridPicture(light, painter), [light, painter]));
  useEffect(followSelection, []);
  useEffect(() => () => pointAt({}), []);

  const targetUnder = (at: Point): Target => forMode(targetAt(result, gridCamera.projection(), at));
  const point = (at: Point | null): void =>
    usePointer.setState({ target: at ? targetUnder(at) : {}, at });
  const pick = (at: Point): void => {
    const target = targetUnder(at);
    usePointer.setState({ cursor: target.tile ?? null });
    activate(result.grid, target);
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

const PAINTED_STORES = [useBeamView, usePointer, useFindings];

/** A tile can be selected from outside the picture too. */
function followSelection(): () => void {
  return useBeamView.subscribe(({ selectedTile, camera }, before) => {
    if (selectedTile && selectedTile !== before.selectedTile && camera === before.camera)
      gridCamera.reveal(middleOf(selectedTile));
  });
}

function TargetNote({ light }: { light: Light }): ReactNode {
  const { target, at } = usePointer();
  const description = at && describeTarget(light, target);
  return (
    <>
      {description && <Tooltip at={at} room={gridCamera.size()} {...description} />}
      <output className="visually-hidden" aria-label="Pointed at">
        {description && spoken(description)}
      </output>
    </>
  );
}
