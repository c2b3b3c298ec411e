import { useCallback, useRef, type ReactNode } from 'react';
import type { Camera } from '../../ui/canvas/camera.ts';
import type { Pen, Surface } from '../../ui/canvas/pen.ts';
import type { Overlay } from '../../ui/canvas/picture.ts';
import { useCanvas, type Watchable } from '../../ui/canvas/useCanvas.ts';
import { usePalette } from '../../ui/theme/palette.ts';
import { drawGrid } from './draw/drawGrid.ts';
import { plotOf, type Plot } from './draw/plot.ts';
import type { GridScene } from './draw/scene.ts';

interface GridFigureProps {
  scene: GridScene;
  /** What changes every frame. A `time` here takes the place of the scene's, unless it is `null`. */
  live?: Watchable<{ time?: number | null; camera?: Camera | null }>;
  without?: Overlay[];
  /** Draws more over the scene. */
  decorate?: (plot: Plot, time: number) => void;
}

/** A scene on a canvas that fills its box. For pointing, put it in a `Viewport`. */
export function GridFigure({ scene, live, without, decorate }: GridFigureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  const paint = useCallback(
    (pen: Pen, surface: Surface, now?: { time?: number | null; camera?: Camera | null }) => {
      const frame = { ...surface, palette, without, hurried: true };
      const plot = plotOf(pen, frame, scene.grid, now?.camera);
      const time = now?.time ?? scene.time;
      const complete = drawGrid(plot, { ...scene, time });
      decorate?.(plot, time);
      return !complete;
    },
    [scene, palette, without, decorate],
  );
  useCanvas(canvas, paint, live ? [live] : []);
  return <canvas ref={canvas} className="fill" />;
}
