import { useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { Box3, Vector3, type DirectionalLight, type HemisphereLight } from 'three';
import { progress } from '../../../../ui/helpers/maths.ts';
import type { Tower } from '../Boxes.ts';
import { cornersOf, fromTarget, weightedSum, type Pane } from '../pane.ts';
import { floorRadiusOf, plinthRimOf } from '../plinth.ts';
import { diagonalOf, type StackPoint } from '../scene.ts';
import type { Fixture } from './look.ts';

const SHADOW_MAP_SIZE = 1536;
/** In cubes: the width of a shadow's soft edge. */
const PENUMBRA = 0.11;

const LIGHTING = {
  dark: {
    sky: { colour: '#c4d0ff', below: '#5a5488', intensity: 1.6 },
    sun: { colour: '#ffefd8', intensity: 3.3 },
    rim: { colour: '#86aeff', intensity: 1.9 },
  },
  light: {
    sky: { colour: '#f1f4ff', below: '#e0d4c6', intensity: 2.2 },
    sun: { colour: '#fff5e6', intensity: 1.8 },
    rim: { colour: '#dbe6ff', intensity: 0.5 },
  },
};

/** The lights turn with the camera, so that the tower is well lit from every side. */
function beside({ right }: Pane, toRight: number, toFront: number, up: number): Vector3 {
  const front = { x: right.y, y: -right.x, z: 0 };
  return new Vector3()
    .copy(weightedSum([right, toRight], [front, toFront]))
    .setZ(up)
    .normalize();
}

export function sunOf(pane: Pane): StackPoint {
  return beside(pane, -0.74, 0.56, 0.72);
}

/** A sky, a sun that casts the shadows, and a cool light from behind that picks out the edges. */
export function Lights({ ref }: { ref: Ref<Fixture> }): ReactNode {
  const lights = {
    sky: useRef<HemisphereLight>(null),
    sun: useRef<DirectionalLight>(null),
    rim: useRef<DirectionalLight>(null),
  };
  useImperativeHandle(ref, () => ({
    prepare({ palette }, tower, look): void {
      const lighting = LIGHTING[palette.scheme];
      for (const name of ['sky', 'sun', 'rim'] as const) {
        lights[name].current!.color.set(lighting[name].colour);
        lights[name].current!.intensity = lighting[name].intensity;
      }
      lights.sky.current!.groundColor.set(lighting.sky.below);
      lights.rim.current!.position.copy(beside(tower.pane, 1, -0.22, 0.12));
      const sun = lights.sun.current!;
      sun.position.copy(sunOf(tower.pane));
      sun.castShadow = look === 'full';
      if (sun.castShadow) fitShadow(sun, tower);
    },
  }));
  return (
    <>
      <hemisphereLight ref={lights.sky} position={[0, 0, 1]} />
      <directionalLight
        ref={lights.sun}
        shadow-mapSize={[SHADOW_MAP_SIZE, SHADOW_MAP_SIZE]}
        shadow-camera-up={[0, 0, 1]}
      />
      <directionalLight ref={lights.rim} />
    </>
  );
}

/** Spends the shadow map on the bricks that are drawn. */
function fitShadow({ shadow, position }: DirectionalLight, { pane, boxes }: Tower): void {
  const { camera } = shadow;
  camera.position.copy(position);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  // Looking up, the far end of the tower would leave the near one too few texels.
  const nearEnd = boxes.bottom + 4 * diagonalOf(pane.ground);
  const top = pane.toViewer.z < 0 ? Math.min(boxes.top, nearEnd) : boxes.top;
  const corners = cornersOf(pane.ground, plinthRimOf(pane) + 1).flatMap((corner) =>
    [boxes.bottom - 1, top + 1].map((z) =>
      new Vector3().copy(fromTarget(pane, corner)).setZ(z).applyMatrix4(camera.matrixWorldInverse),
    ),
  );
  const { min, max } = new Box3().setFromPoints(corners);
  const far = -min.z + 2 * floorRadiusOf(pane) + diagonalOf(pane.ground);
  // A square, or the shadows would blur into streaks.
  const side = Math.max(max.x - min.x, max.y - min.y);
  Object.assign(camera, { left: min.x, right: min.x + side, bottom: min.y, top: min.y + side });
  Object.assign(camera, { near: -max.z, far });
  camera.updateProjectionMatrix();
  const texel = side / SHADOW_MAP_SIZE;
  shadow.radius = Math.max(1, PENUMBRA / texel);
  // Square on, as in a plan, slanting shadows would only clutter the faces.
  const { x, y, z } = pane.toViewer;
  const squareness = Math.max(Math.abs(x), Math.abs(y), z);
  shadow.intensity = 1 - 0.6 * progress(squareness, 0.97, 1);
  shadow.normalBias = 0.03 + texel;
}
