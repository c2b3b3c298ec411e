import { useImperativeHandle, useRef, type ReactNode, type Ref } from 'react';
import { Float32BufferAttribute, RingGeometry, type Mesh, type MeshLambertMaterial } from 'three';
import { PAINTS } from '../../paints.ts';
import { smooth } from '../flight.ts';
import { fromTarget } from '../pane.ts';
import { floorRadiusOf, plinthOf, standsInView } from '../plinth.ts';
import { diagonalOf } from '../scene.ts';
import type { Part } from './look.ts';

/** A unit disc that fades out towards its edge. */
function pool(): RingGeometry {
  const disc = new RingGeometry(0, 1, 32, 10);
  const { position } = disc.attributes;
  const colours = Array.from({ length: position.count }, (_, at) => {
    const radius = Math.hypot(position.getX(at), position.getY(at));
    return [1, 1, 1, smooth(Math.min(1, 1.25 * Math.max(0, 1 - radius)))];
  });
  return disc.setAttribute('color', new Float32BufferAttribute(colours.flat(), 4));
}

const POOL = pool();

/** The pool of light round the plinth, which takes the tower's shadow. */
export function Floor({ ref }: { ref: Ref<Part> }): ReactNode {
  const mesh = useRef<Mesh<RingGeometry, MeshLambertMaterial>>(null);
  useImperativeHandle(ref, () => ({
    prepare({ palette, ground }, { pane }): void {
      const floor = mesh.current!;
      const radius = floorRadiusOf(pane);
      const middle = { x: ground.width / 2, y: ground.depth / 2, z: plinthOf(pane).corner.z };
      floor.visible = radius > 0.75 * diagonalOf(ground) && standsInView(pane, radius);
      floor.position.copy(fromTarget(pane, middle));
      floor.scale.setScalar(radius);
      floor.material.color.set(PAINTS[palette.scheme].floor);
    },
  }));
  return (
    <mesh ref={mesh} geometry={POOL} receiveShadow renderOrder={-1}>
      <meshLambertMaterial vertexColors transparent depthWrite={false} fog={false} />
    </mesh>
  );
}
