import { CameraControls } from '@react-three/drei/core/CameraControls.js';
import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { Size } from '../../../../ui/canvas/pen.ts';
import type { Watchable } from '../../../../ui/canvas/useCanvas.ts';
import { panesOf } from '../layout.ts';
import type { Shown } from '../picking.ts';
import { hasSameBricks, type StackScene } from '../scene.ts';
import type { Finish } from './look.ts';
import { Rig, type Steering } from './Rig.ts';
import { ScreenPainter } from './ScreenPainter.ts';
import { StackWorld, type WorldHandle } from './StackWorld.tsx';
import { TowerControls } from './TowerControls.ts';

export interface DirectorProps extends Steering {
  source: Watchable<StackScene>;
  /** Called within the frame, so that what lies over the bricks keeps in step with them. */
  onShow: (shown: Shown) => void;
  onLook: (look: Finish) => void;
  children?: ReactNode;
}

/** Runs the frame: the camera follows the scene or the user, and what has changed is drawn. */
export function Director(props: DirectorProps): ReactNode {
  const { source, onShow, onLook, children } = props;
  const invalidate = useThree((state) => state.invalidate);
  const world = useRef<WorldHandle>(null);
  const controls = useRef<TowerControls>(null);
  const [rig] = useState(() => new Rig());
  const [painter] = useState(() => new ScreenPainter(onLook));
  const last = useRef<{ shown: Shown; camera: string; children: ReactNode }>(null);

  useEffect(() => source.subscribe(() => invalidate()), [source, invalidate]);
  useEffect(() => invalidate(), [source, children, invalidate]);
  useEffect(() => () => painter.stop(), [painter]);

  // The controls move the camera at a priority of -1.
  useFrame(({ size }) => rig.follow(controls.current!, source.getState(), sizeOf(size)), -2);

  // A priority above 0 takes the rendering over from fiber.
  useFrame(({ size: bounds, viewport: { dpr } }) => {
    const size = sizeOf(bounds);
    rig.report(controls.current!, source, size, props);
    const scene = source.getState();
    const pose = controls.current!.pose(false);
    const camera = JSON.stringify([pose, size, dpr]);
    const isSameView = last.current?.camera === camera && last.current.children === children;
    const before = isSameView ? last.current!.shown : null;
    if (before?.scene === scene) return;
    const towers =
      before && hasSameBricks(before.scene, scene)
        ? before.towers
        : painter.paint(world.current!, scene, panesOf(scene, size, pose), { ...size, scale: dpr });
    last.current = { shown: { scene, towers }, camera, children };
    onShow(last.current.shown);
  }, 1);

  return (
    <>
      <CameraControls
        ref={controls}
        impl={TowerControls}
        smoothTime={0.16}
        draggingSmoothTime={0.06}
        azimuthRotateSpeed={0.6}
        polarRotateSpeed={0.6}
        onControl={rig.takeOver}
      />
      <StackWorld ref={world}>{children}</StackWorld>
    </>
  );
}

function sizeOf({ width, height }: Size): Size {
  return { width: Math.max(width, 1), height: Math.max(height, 1) };
}
