import type { ReactNode } from 'react';
import type { Size } from '../canvas/pen.ts';
import type { ViewPoint } from '../canvas/spaces.ts';

/** What the user is pointing at, in words. */
export interface Description {
  title: string;
  lines: string[];
}

export function spoken({ title, lines }: Description): string {
  return `${[title, ...lines].join('. ')}.`;
}

interface TooltipProps extends Description {
  at: ViewPoint;
  /** The box it is in. */
  room: Size;
}

const GAP = 16;

export function Tooltip({ at, room, title, lines }: TooltipProps): ReactNode {
  const place = {
    ...(at.x < room.width / 2 ? { left: at.x + GAP } : { right: room.width - at.x + GAP }),
    ...(at.y < room.height / 2 ? { top: at.y + GAP } : { bottom: room.height - at.y + GAP }),
  };
  return (
    <div className="tooltip floating" role="tooltip" style={place}>
      <strong>{title}</strong>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}
