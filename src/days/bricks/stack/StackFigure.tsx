import { useCallback, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { createStore } from 'zustand';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { prepareCanvas, safeScale, type Pen, type Size } from '../../../ui/canvas/pen.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { useCanvas, useWatched, type Watchable } from '../../../ui/canvas/useCanvas.ts';
import { Viewport } from '../../../ui/canvas/Viewport.tsx';
import { isEmbedded } from '../../../workspace/links.ts';
import { Gizmo } from './Gizmo.tsx';
import type { Steering } from './gl/Rig.ts';
import { drawBackdrop } from './overlay/backdrop.ts';
import { drawOverlay } from './overlay/drawOverlay.ts';
import { RADIANS } from './pane.ts';
import { heightAt, hitAt, towerAt, type Hit, type Shown } from './picking.ts';
import { brickNear } from './placement.ts';
import type { Angles, StackScene } from './scene.ts';
import { useGestures, type StackTool } from './useGestures.ts';
import { TroubleNote, WebGlLayer, type Trouble } from './WebGlLayer.tsx';
import './stack.css';

export interface StackFigureProps extends Pick<Steering, 'onMove'> {
  label: string;
  /** A scene that changes every frame can come from a store instead, and then renders nothing. */
  scene: StackScene | Watchable<StackScene>;
  /** The pointer hovers over something, or with `null` over nothing. */
  onPoint?: (hit: Hit | null, at?: ViewPoint) => void;
  onPick?: (hit: Hit | null) => void;
  /** Says whether the key meant something. It also comes before anything has been drawn. */
  onKey?: (event: KeyboardEvent, shown: Shown | null) => boolean;
  tool?: StackTool;
  /** A gesture has zoomed in on a tower in columns, at the height of this brick. */
  onZoomIn?: (brick: Brick) => void;
  /** With this, the figure has axes in a corner that turn the camera when pressed. */
  onLook?: (angles: Angles | null) => void;
  onResize?: (size: Size) => void;
  /**
   * fiber elements, in the input's coordinates with z up.
   * Cube (x, y, z) reaches from z - 1 to z. They are drawn again when they are new elements.
   */
  children?: ReactNode;
}

/** A picture of a stack, which can be orbited. It fills its positioned parent, and reads no store. */
export function StackFigure(props: StackFigureProps): ReactNode {
  const { label, scene, onPoint, onPick, onKey, tool, onZoomIn, onLook, onResize } = props;
  const source = useMemo(() => sourceOf(scene), [scene]);
  const palette = useWatched(source, (state) => state.palette);
  const [shown] = useState(() => createStore<Shown | null>(() => null));
  const [trouble, setTrouble] = useState<Trouble>();
  const [attempt, setAttempt] = useState(0);
  const figure = useRef<HTMLDivElement>(null);
  const backdrop = useRef<HTMLCanvasElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const pointer = useRef<ViewPoint>({ x: 0, y: 0 });
  const gestures = useGestures(shown.getState, (at) => (pointer.current = at), tool);

  const paintBackdrop = useCallback(
    (pen: Pen, { width, height }: Size): void => {
      onResize?.({ width, height });
      drawBackdrop(pen, { width, height }, palette);
    },
    [palette, onResize],
  );
  useCanvas(backdrop, paintBackdrop);

  const show = (picture: Shown): void => {
    if (!overlay.current) return;
    const { x, width, height } = picture.towers[picture.towers.length - 1].pane.box;
    const size = { width: x + width, height };
    const surface = { ...size, scale: safeScale(size, devicePixelRatio) };
    drawOverlay(prepareCanvas(overlay.current, surface), picture);
    shown.setState(picture, true);
  };
  const hit = (at: ViewPoint | null): Hit | null => {
    const picture = shown.getState();
    return picture && at && hitAt(picture, at);
  };
  const press = (event: KeyboardEvent): boolean => {
    const picture = shown.getState();
    const right = picture?.towers[0].pane.right;
    const azimuth = right ? Math.atan2(right.y, right.x) / RADIANS : 0;
    return Boolean(tool?.key?.(event, azimuth) || onKey?.(event, picture));
  };
  const leaveColumns = (): void => {
    const { pane } = towerAt(shown.getState()!, pointer.current);
    onZoomIn?.(brickNear(pane.placement, heightAt(pane, pointer.current)));
  };
  const startAgain = (): void => {
    setTrouble(undefined);
    setAttempt((count) => count + 1);
  };
  return (
    <>
      <div
        ref={figure}
        className="fill stack-figure"
        data-embedded={isEmbedded || undefined}
        {...gestures}
      >
        <Viewport
          label={label}
          onPoint={(at) => onPoint?.(hit(at), at ?? undefined)}
          onPick={(at) => onPick?.(hit(at))}
          onKey={press}
        >
          <canvas ref={backdrop} className="fill" />
          <WebGlLayer
            key={attempt}
            onTrouble={setTrouble}
            onRestored={startAgain}
            source={source}
            onShow={show}
            onLook={(look) => figure.current?.setAttribute('data-drawn', look)}
            onMove={props.onMove}
            onLeaveColumns={leaveColumns}
          >
            {props.children}
          </WebGlLayer>
          <canvas ref={overlay} className="fill stack-overlay" />
        </Viewport>
      </div>
      {trouble && <TroubleNote trouble={trouble} onRetry={startAgain} />}
      {onLook && !trouble && <Gizmo shown={shown} onLook={onLook} />}
    </>
  );
}

function sourceOf(scene: StackFigureProps['scene']): Watchable<StackScene> {
  return 'getState' in scene ? scene : createStore(() => scene);
}
