import {
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { CLICK_DISTANCE, TAP_DISTANCE } from './PanZoom.ts';
import type { ViewPoint } from './spaces.ts';

export interface PickManner {
  shiftKey: boolean;
  byTouch?: boolean;
  /** A long press, which is a finger's Shift. */
  held?: boolean;
}

interface ViewportProps {
  label: string;
  ref?: Ref<HTMLDivElement>;
  /** The pointer hovers there, or with `null` has left or is dragging. */
  onPoint: (at: ViewPoint | null) => void;
  /** A click or a tap, at the place where it began. */
  onPick: (at: ViewPoint, manner: PickManner) => void;
  /** Says whether the key meant something. */
  onKey: (event: KeyboardEvent) => boolean;
  onKeyUp?: (event: KeyboardEvent) => void;
  onBlurCapture?: () => void;
  children: ReactNode;
}

const HOLD_MILLISECONDS = 500;

export function pointOf({ clientX, clientY, currentTarget }: MouseEvent): ViewPoint {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** The box around a picture, which takes its pointer and its keys. */
export function Viewport({ label, onPoint, onPick, onKey, ...rest }: ViewportProps): ReactNode {
  // Where a press began, for as long as it may still be a click. The browser's own click would not
  // do: a finger that slides at all while the camera listens gives none.
  const pressed = useRef<(ViewPoint & { since: number }) | null>(null);
  const press = (event: PointerEvent): void => {
    pressed.current =
      event.isPrimary && event.button === 0 ? { ...pointOf(event), since: event.timeStamp } : null;
  };
  const move = (event: PointerEvent): void => {
    const [from, at] = [pressed.current, pointOf(event)];
    const slack = event.pointerType === 'mouse' ? CLICK_DISTANCE : TAP_DISTANCE;
    if (from && Math.hypot(at.x - from.x, at.y - from.y) > slack) pressed.current = null;
    if (!event.buttons) onPoint(at);
    else if (!pressed.current) onPoint(null);
  };
  const release = ({ shiftKey, pointerType, timeStamp }: PointerEvent): void => {
    if (!pressed.current) return;
    const { since, ...at } = pressed.current;
    const byTouch = pointerType === 'touch';
    pressed.current = null;
    onPick(at, { shiftKey, byTouch, held: byTouch && timeStamp - since > HOLD_MILLISECONDS });
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application is a widget
    <div
      className="fill pannable"
      role="application"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- as above
      tabIndex={0}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      // Or the tap would also click whatever it has just brought under the finger.
      onTouchEndCapture={(event) => event.cancelable && event.preventDefault()}
      onWheelCapture={() => onPoint(null)}
      onPointerLeave={() => onPoint(null)}
      onBlur={() => onPoint(null)}
      onKeyDown={(event) => {
        if (!event.ctrlKey && !event.metaKey && !event.altKey && onKey(event))
          event.preventDefault();
      }}
      {...rest}
    />
  );
}
