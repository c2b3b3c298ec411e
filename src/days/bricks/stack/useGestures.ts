import { useRef, type ComponentProps, type PointerEvent } from 'react';
import { CLICK_DISTANCE, TAP_DISTANCE } from '../../../ui/canvas/PanZoom.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { pointOf } from '../../../ui/canvas/Viewport.tsx';
import { isEmbedded } from '../../../workspace/links.ts';
import { cellAt, hitAt, towerAt, type Cell, type Hit, type Shown } from './picking.ts';

/** Something that is done by dragging in the picture, where a drag would otherwise orbit. */
export interface StackTool {
  /** Says whether it takes the drag. */
  down(hit: Hit | null): boolean;
  /** Also called on hover. `cellAtHeight` is the pointer's cell on a level plane, where 0 is the ground. */
  move(hit: Hit | null, cellAtHeight: (z: number) => Cell | null): void;
  up(): void;
  cancel(): void;
  /** Says whether the key meant something. The camera's azimuth tells which way is right. */
  key?(event: { key: string; shiftKey: boolean }, azimuth: number): boolean;
}

/**
 * Handlers for an element round the canvas, which decide what reaches the camera's controls.
 * `onPlace` is told wherever the pointer is.
 */
export function useGestures(
  shown: () => Shown | null,
  onPlace: (at: ViewPoint) => void,
  tool?: StackTool,
): ComponentProps<'div'> {
  /** Where a press began, for as long as it may still be a click or a tap. */
  const pressed = useRef<ViewPoint | null>(null);
  /** The pointer whose drag the tool has taken. */
  const taken = useRef<number | null>(null);

  const finish = (event: PointerEvent, end?: () => void): void => {
    pressed.current = null;
    if (taken.current !== event.pointerId) return;
    taken.current = null;
    end?.();
  };
  return {
    onPointerDownCapture(event): void {
      const [at, picture] = [pointOf(event), shown()];
      onPlace(at);
      pressed.current = event.isPrimary ? at : null;
      if (!event.isPrimary || event.button !== 0 || !picture) return;
      if (!tool?.down(hitAt(picture, at))) return;
      taken.current = event.pointerId;
      event.currentTarget.setPointerCapture(event.pointerId);
      event.stopPropagation();
    },
    onPointerMove(event): void {
      const [from, at, picture] = [pressed.current, pointOf(event), shown()];
      onPlace(at);
      if (picture && (taken.current === event.pointerId || !event.buttons))
        tool?.move(hitAt(picture, at), (z) => cellAt(towerAt(picture, at).pane, at, z));
      // A finger that slides a little is tapping, and must not turn the tower from under itself.
      const slack = event.pointerType === 'mouse' ? CLICK_DISTANCE : TAP_DISTANCE;
      if (from && Math.hypot(at.x - from.x, at.y - from.y) <= slack) event.stopPropagation();
      else pressed.current = null;
    },
    onPointerUp: (event) => finish(event, () => tool?.up()),
    onPointerCancel: (event) => finish(event, () => tool?.cancel()),
    onPointerLeave: () => taken.current === null && tool?.move(null, () => null),
    onWheelCapture(event): void {
      onPlace(pointOf(event));
      // In an embed the wheel scrolls the host page.
      if (isEmbedded && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    },
  };
}
