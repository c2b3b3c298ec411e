import { OrbitControls } from '@react-three/drei/core/OrbitControls.js';
import { useThree } from '@react-three/fiber';
import { useMemo, useRef, type ComponentRef, type ReactNode } from 'react';
import { OrthographicCamera, Spherical } from 'three';
import { orbitBy, panBy, towerZoom } from './camera.ts';
import { RADIANS } from './pane.ts';

const REST_DISTANCE = 1000;
const STILL = 1e-4;

/**
 * Mouse and touch. The controls move a stand-in camera that is one unit to a pixel. Each move is
 * passed on to the real one, in the store, and the stand-in goes back to rest.
 */
export function Gestures(): ReactNode {
  const { width, height } = useThree((state) => state.size);
  const controls = useRef<ComponentRef<typeof OrbitControls>>(null);
  const standIn = useMemo(() => {
    const camera = new OrthographicCamera(-width / 2, width / 2, height / 2, -height / 2);
    rest(camera);
    return camera;
  }, [width, height]);

  const passOn = (): void => {
    if (!controls.current) return;
    const { target } = controls.current;
    const { theta, phi } = new Spherical().setFromVector3(standIn.position.sub(target));
    const [turn, tilt] = [theta / RADIANS, 90 - phi / RADIANS];
    if (Math.hypot(turn, tilt) > STILL) orbitBy(turn, tilt);
    if (target.length() > STILL) panBy(target.x, target.y);
    if (standIn.zoom !== 1) towerZoom.zoomBy(standIn.zoom);
    target.set(0, 0, 0);
    rest(standIn);
  };
  return (
    <OrbitControls
      ref={controls}
      camera={standIn}
      enableDamping={false}
      rotateSpeed={0.6}
      zoomSpeed={2}
      onChange={passOn}
    />
  );
}

function rest(camera: OrthographicCamera): void {
  camera.position.set(0, 0, REST_DISTANCE);
  camera.quaternion.identity();
  camera.zoom = 1;
  camera.updateMatrix();
}
