import { useThree } from '@react-three/fiber';
import { useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { Vector4, type Fog, type Group } from 'three';
import type { Tower } from '../Boxes.ts';
import { fromTarget, type Rectangle } from '../pane.ts';
import type { StackScene } from '../scene.ts';
import { aimCamera, aimFog } from './aim.ts';
import { BrickMeshes } from './BrickMeshes.tsx';
import { Floor } from './Floor.tsx';
import { Lights } from './Lights.tsx';
import type { Fixture } from './look.ts';

/** What the screen's renderer and the exports' have in common. */
export const RENDERER = {
  // Without tone mapping, a lit brick keeps the colour that the legend shows.
  flat: true,
  shadows: 'percentage',
  // The full look is drawn over the sketch, piece by piece.
  gl: { preserveDrawingBuffer: true },
} as const;

export interface WorldHandle extends Fixture {
  /** Draws `piece` of the prepared tower, on a canvas that shows `window` of the picture. */
  draw(tower: Tower, piece: Rectangle, window: Rectangle): void;
}

interface StackWorldProps {
  ref: Ref<WorldHandle>;
  /** In the input's coordinates. */
  children?: ReactNode;
}

/** The three scene. It shows one tower at a time, with that pane's target at the origin. */
export function StackWorld({ ref, children }: StackWorldProps): ReactNode {
  const get = useThree((state) => state.get);
  const [lights, floor, bricks] = [
    useRef<Fixture>(null),
    useRef<Fixture>(null),
    useRef<Fixture>(null),
  ];
  const fog = useRef<Fog>(null);
  const extras = useRef<Group>(null);
  useImperativeHandle(ref, () => ({
    prepare(scene: StackScene, tower, look): void {
      for (const part of [lights, floor, bricks]) part.current!.prepare(scene, tower, look);
      aimFog(fog.current!, scene, tower);
      const { pane } = tower;
      const origin = { x: -pane.ground.x, y: -pane.ground.y, z: 0 };
      extras.current!.position.copy(fromTarget(pane, origin));
      extras.current!.scale.z = pane.squeeze;
      // One shadow map serves all the pieces.
      Object.assign(get().gl.shadowMap, { autoUpdate: false, needsUpdate: look === 'full' });
    },
    draw(tower, { x, y, width, height }, window): void {
      const { gl, scene, camera } = get();
      const fromBottom = window.y + window.height - y - height;
      const scissor = new Vector4(x - window.x, fromBottom, width, height);
      scissor.multiplyScalar(gl.domElement.width / window.width).round();
      // three multiplies by the pixel ratio and rounds down, which must not lose a row.
      gl.setScissor(scissor.addScalar(0.01).divideScalar(gl.getPixelRatio()));
      gl.setScissorTest(true);
      const place = camera.position.clone();
      aimCamera(camera, tower, window);
      gl.render(scene, camera);
      // The controls measure from the ground, not from the target.
      camera.position.copy(place);
    },
  }));
  return (
    <>
      <fog ref={fog} attach="fog" args={['black']} />
      <Lights ref={lights} />
      <Floor ref={floor} />
      <BrickMeshes ref={bricks} />
      <group ref={extras}>{children}</group>
    </>
  );
}
