import { useCallback, useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { useBrickView } from '../state/brickView.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { clamp } from '../../../ui/maths.ts';
import { usePalette } from '../../../ui/theme/palette.ts';
import type { Pen, Surface } from '../../../ui/canvas/pen.ts';
import { partOf, useCanvas } from '../../../ui/canvas/useCanvas.ts';
import { pointOf } from '../../../ui/canvas/Viewport.tsx';
import { useCollapse } from '../state/collapse.ts';
import { COLOURING_STORES } from '../colouring.ts';
import { climbTo, currentFraming, levelsShown } from './camera.ts';
import { drawMinimap } from './drawMinimap.ts';
import { towerHeight } from './framing.ts';
import { climbByKey } from './keys.ts';

const MAPPED_STORES = [
  partOf(useBrickView, ({ time, sideBySide, cut }) => [time, sideBySide, cut]),
  useCollapse,
  ...COLOURING_STORES,
];

/** The whole tower from the front, with a window on the close-up. It is a slider for the height. */
export function Minimap({ solved }: { solved: Solved<22> }): ReactNode {
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const slider = useRef<HTMLDivElement>(null);
  const height = useBrickView((view) => towerHeight(solved.result.stack, view));
  const paint = useCallback(
    (pen: Pen, surface: Surface) => drawMinimap(pen, { ...surface, palette }, solved),
    [solved, palette],
  );
  useCanvas(canvas, paint, MAPPED_STORES);

  // The window moves every frame, so it goes to the element without a render.
  useEffect(() => {
    const element = slider.current!;
    const placeWindow = (): void => {
      const framing = currentFraming();
      const reach = levelsShown(framing) / 2;
      const share = (levels: number): string => `${clamp(levels / height, 0, 1) * 100}%`;
      element.style.setProperty('--below', share(framing.z - reach));
      element.style.setProperty('--above', share(height - framing.z - reach));
      element.ariaValueNow = String(Math.round(framing.z));
    };
    const observer = new ResizeObserver(() => requestAnimationFrame(placeWindow));
    observer.observe(element);
    const unsubscribe = useBrickView.subscribe(placeWindow);
    return () => {
      observer.disconnect();
      unsubscribe();
    };
  }, [height]);

  const climb = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    climbTo(height * (1 - pointOf(event).y / event.currentTarget.clientHeight));
  };
  return (
    <div
      ref={slider}
      className="minimap"
      role="slider"
      tabIndex={0}
      title="Drag to climb"
      aria-label="Height in the tower"
      aria-orientation="vertical"
      aria-valuemin={0}
      aria-valuemax={height}
      aria-valuenow={0}
      onPointerDown={climb}
      onPointerMove={climb}
      onKeyDown={(event) => climbByKey(event.key) && event.preventDefault()}
    >
      <canvas ref={canvas} className="fill" />
    </div>
  );
}
