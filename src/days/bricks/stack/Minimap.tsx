import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import {
  partOf,
  useCanvas,
  useWatched,
  watchAll,
  type Watchable,
} from '../../../ui/canvas/useCanvas.ts';
import { pointOf } from '../../../ui/canvas/Viewport.tsx';
import { clamp } from '../../../ui/helpers/maths.ts';
import { climbTo, useStackSize } from '../state/camera.ts';
import { drawMinimap, type Mapped } from './drawMinimap.ts';
import { levelsShown, poseOf } from './framing.ts';
import { climbByKey } from './keys.ts';
import type { StackScene } from './scene.ts';

/** The camera moves far more often than the bricks do, and only they are painted. */
function mappedPartOf(scene: StackScene): Mapped {
  const { placement, colouring, palette, ground, height, cut, subject } = scene;
  return { placement, colouring, palette, ground, height, cut, subject };
}

/** The whole tower from the front, with a window on the close-up. It is a slider for the height. */
export function Minimap({ scene }: { scene: Watchable<StackScene> }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const slider = useRef<HTMLDivElement>(null);
  const height = useWatched(scene, (state) => state.height);
  // A new `paint` on each render is what repaints for a new scene.
  useCanvas(canvas, (pen, size, mapped) => drawMinimap(pen, size, mapped), [
    partOf(scene, mappedPartOf),
  ]);

  // The window moves every frame, so it goes to the element without a render.
  useEffect(() => {
    const element = slider.current!;
    const placeWindow = (): void => {
      const [setting, size] = [scene.getState(), useStackSize.getState()];
      const pose = poseOf(setting, size);
      const reach = setting.wholeTower ? Infinity : levelsShown(pose, size) / 2;
      const share = (levels: number): string => `${clamp(levels / height, 0, 1) * 100}%`;
      element.style.setProperty('--below', share(pose.z - reach));
      element.style.setProperty('--above', share(height - pose.z - reach));
      element.ariaValueNow = String(Math.round(pose.z));
    };
    placeWindow();
    return watchAll([scene, useStackSize], placeWindow);
  }, [scene, height]);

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
