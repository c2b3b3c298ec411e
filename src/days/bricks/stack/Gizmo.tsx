import { useEffect, useRef, type ReactNode } from 'react';
import type { Watchable } from '../../../ui/canvas/useCanvas.ts';
import type { Shown } from './picking.ts';
import type { Angles } from './scene.ts';
import { VIEWPOINTS } from './viewpoints.ts';

/** In pixels. */
const ARM = 30;

const ENDS = [
  { axis: 'x', label: 'Look from the side', angles: VIEWPOINTS.side.angles },
  { axis: 'y', label: 'Look from the front', angles: VIEWPOINTS.front.angles },
  { axis: 'z', label: 'Look from the top', angles: VIEWPOINTS.top.angles },
] as const;

interface GizmoProps {
  shown: Watchable<Shown | null>;
  onLook: (angles: Angles | null) => void;
}

/** Shows which way the axes run. Pressing one looks along it, and pressing it again goes back to 3D. */
export function Gizmo({ shown, onLook }: GizmoProps): ReactNode {
  const gizmo = useRef<HTMLDivElement>(null);
  // It turns every frame, so that goes to the elements without a render.
  useEffect(() => {
    const turn = (): void => {
      const towers = shown.getState()?.towers;
      if (!towers || !gizmo.current) return;
      // Columns leave no corner free.
      gizmo.current.hidden = towers.length > 2;
      const [{ pane }] = towers;
      ENDS.forEach(({ axis }, at) => {
        const { style } = gizmo.current!.children[at] as HTMLElement;
        const [right, down] = [pane.right[axis], -pane.up[axis]];
        style.setProperty('--length', `${(ARM * Math.hypot(right, down)).toFixed(1)}px`);
        style.setProperty('--angle', `${Math.atan2(down, right).toFixed(3)}rad`);
      });
    };
    turn();
    return shown.subscribe(turn);
  }, [shown]);
  const isEndOn = (axis: 'x' | 'y' | 'z'): boolean =>
    Math.abs(shown.getState()?.towers[0].pane.toViewer[axis] ?? 0) > 0.9999;
  return (
    <div ref={gizmo} className="gizmo" role="group" aria-label="Axes">
      {ENDS.map(({ axis, label, angles }) => (
        <span key={axis}>
          <button
            type="button"
            aria-label={`${axis}: ${label}`}
            title={label}
            onClick={() => onLook(isEndOn(axis) ? null : angles)}
          >
            {axis}
          </button>
        </span>
      ))}
    </div>
  );
}
