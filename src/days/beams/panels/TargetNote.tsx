import type { ReactNode } from 'react';
import type { TilePosition } from '../../../core/beams/grid.ts';
import { toView } from '../../../ui/canvas/camera.ts';
import { spoken, Tooltip } from '../../../ui/stage/Tooltip.tsx';
import { middleOf } from '../draw/world.ts';
import { gridCamera } from '../state/gridCamera.ts';
import { describeTarget } from './describe.ts';
import { SMALLEST_FRAME } from '../draw/marks.ts';
import { useHidesScore } from '../state/useHidesScore.ts';
import type { Traces } from '../viewScene.ts';
import { usePointer } from '../state/pointer.ts';

/** Frames and explains what is pointed at. It lies over the canvas, so pointing repaints nothing. */
export function TargetNote({ traces }: { traces: Traces }): ReactNode {
  const { target, at } = usePointer();
  const hidesScore = useHidesScore(traces.result);
  const description = at && describeTarget(traces, target, hidesScore);
  return (
    <>
      {description && target.tile && <TileFrame tile={target.tile} />}
      {description && <Tooltip at={at} room={gridCamera.size()} {...description} />}
      <output className="visually-hidden" aria-label="Pointed at">
        {description && spoken(description)}
      </output>
    </>
  );
}

function TileFrame({ tile }: { tile: TilePosition }): ReactNode {
  const projection = gridCamera.projection();
  const { x, y } = toView(projection, middleOf(tile));
  const width = Math.max(projection.unit, SMALLEST_FRAME) + 2;
  return <i className="tile-frame" style={{ left: x, top: y, width }} />;
}
