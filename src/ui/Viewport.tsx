import type { KeyboardEvent, MouseEvent, ReactNode, Ref } from 'react';
import type { Point } from './pen.ts';

interface ViewportProps {
  label: string;
  ref?: Ref<HTMLDivElement>;
  /** The pointer hovers there, or with `null` has left or is dragging. */
  onPoint: (at: Point | null) => void;
  onPick: (at: Point) => void;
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
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- an application is a widget
    <div
      className="fill pannable"
      role="application"
      aria-label={label}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- as above
      tabIndex={0}
      onPointerMove={(event) => onPoint(event.buttons ? null : pointOf(event))}
      onPointerLeave={() => onPoint(null)}
      onBlur={() => onPoint(null)}
      onClick={(event) => onPick(pointOf(event))}
      onKeyDown={(event) => {
        if (!event.ctrlKey && !event.metaKey && !event.altKey && onKey(event))
          event.preventDefault();
      }}
      {...rest}
    />
  );
}
