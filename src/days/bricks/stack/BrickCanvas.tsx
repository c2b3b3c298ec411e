import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, type ReactNode } from 'react';
import type { Solved } from '../../../workspace/workspace.ts';
import { usePalette } from '../../../ui/theme/palette.ts';
import { useExportable } from '../../../ui/canvas/picture.ts';
import { watchAll } from '../../../ui/canvas/useCanvas.ts';
import { BrickRenderer } from './BrickRenderer.ts';
import { getPictureSize } from './camera.ts';
import { Gestures } from './Gestures.tsx';
import { SCENE_STORES, screenScene } from './scene.ts';
import { towerPicture } from './towerPicture.ts';

export interface BrickCanvasProps {
  solved: Solved<22>;
  onContextChange: (lost: boolean) => void;
}

/** The WebGL layer of the stack. It renders only when something has changed. */
export function BrickCanvas(props: BrickCanvasProps): ReactNode {
  return (
    <Canvas
      frameloop="demand"
      dpr={[1, 3]}
      resize={{ scroll: false, offsetSize: true }}
      aria-hidden
    >
      <Bricks {...props} />
      <Gestures />
    </Canvas>
  );
}

function Bricks({ solved, onContextChange }: BrickCanvasProps): ReactNode {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const palette = usePalette();
  const renderer = useMemo(() => new BrickRenderer(gl), [gl]);
  useEffect(() => () => renderer.release(), [renderer]);

  useEffect(() => {
    invalidate();
    return watchAll(SCENE_STORES, () => invalidate());
  }, [invalidate, solved, palette]);

  useEffect(() => {
    const mounted = new AbortController();
    for (const type of ['webglcontextlost', 'webglcontextrestored']) {
      const report = (): void => {
        onContextChange(type === 'webglcontextlost');
        invalidate();
      };
      gl.domElement.addEventListener(type, report, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [gl, invalidate, onContextChange]);

  // A priority takes the rendering over from fiber.
  useFrame(() => {
    const size = getPictureSize();
    renderer.render(screenScene(solved, palette, size), { x: 0, y: 0, ...size });
  }, 1);

  useExportable(
    useMemo(
      () => towerPicture(solved, renderer, () => invalidate()),
      [solved, renderer, invalidate],
    ),
  );
  return null;
}
