import { useRef, type KeyboardEvent, type MouseEvent, type ReactNode, type Ref } from 'react';
import { CLICK_DISTANCE } from './PanZoom.ts';
import type { Point } from './pen.ts';

interface ViewportProps {
  label: string;
  ref?: Ref<HTMLDivElement>;
  /** The pointer hovers there, or with `null` has left or is dragging. */
  onPoint: (at: Point | null) => void;
  onPick: (at: Point, shiftKey: boolean) => void;
  /** Says whether the key meant something. */
  onKey: (event: KeyboardEvent) => boolean;
  children: ReactNode;
}

export function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = currentTarget.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** The box around a picture, which takes its pointer and its keys. */
export function Viewport({ label, onPoint, onPick, onKey, ...rest }: ViewportProps): ReactNode {
  const press = useRef({ x: 0, y: 0, dragged: false });
  const move = (event: MouseEvent): void => {
    const { x, y } = press.current;
    if (event.buttons && Math.hypot(event.clientX - x, event.clientY - y) > CLICK_DISTANCE)
      press.current.dragged = true;
    if (!event.buttons) onPoint(pointOf(event));
    else if (press.current.dragged) onPoint(null);
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application is a widget
    <div
      className="fill pannable"
      role="application"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- as above
      tabIndex={0}
      onPointerDown={({ clientX: x, clientY: y }) => (press.current = { x, y, dragged: false })}
      onPointerMove={move}
      onWheelCapture={() => onPoint(null)}
      onPointerLeave={() => onPoint(null)}
      onBlur={() => onPoint(null)}
      onClick={(event) => !press.current.dragged && onPick(pointOf(event), event.shiftKey)}
      onKeyDown={(event) => {
        if (!event.ctrlKey && !event.metaKey && !event.altKey && onKey(event))
          event.preventDefault();
      }}
      {...rest}
    />
  );
}
