import { useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { Color, Float32BufferAttribute, RingGeometry, type Mesh } from 'three';
import { progress, smooth } from '../../../../ui/helpers/maths.ts';
import { PAINTS } from '../../paints.ts';
import { fromTarget } from '../pane.ts';
import { floorRadiusOf, plinthOf, standsInView } from '../plinth.ts';
import { diagonalOf } from '../scene.ts';
import type { Fixture } from './look.ts';
import { floorMaterials } from './materials.ts';

/** A unit disc that fades out towards its edge. */
function pool(): RingGeometry {
  const disc = new RingGeometry(0, 1, 32, 10);
  const { position } = disc.attributes;
  const colours = Array.from({ length: position.count }, (_, at) => {
    const radius = Math.hypot(position.getX(at), position.getY(at));
    return [1, 1, 1, smooth(progress(radius, 1, 0.2))];
  });
  return disc.setAttribute('color', new Float32BufferAttribute(colours.flat(), 4));
}

const POOL = pool();

/** The pool of light round the plinth, which takes the tower's shadow. */
export function Floor({ ref }: { ref: Ref<Fixture> }): ReactNode {
  const mesh = useRef<Mesh>(null);
  const [paint] = useState(() => new Color());
  const [materials] = useState(() => floorMaterials(paint));
  useImperativeHandle(ref, () => ({
    prepare({ palette, ground }, { pane }, look): void {
      const floor = mesh.current!;
      const radius = floorRadiusOf(pane);
      const middle = { x: ground.width / 2, y: ground.depth / 2, z: plinthOf(pane).corner.z };
      floor.visible = radius > 0.75 * diagonalOf(ground) && standsInView(pane, radius);
      floor.position.copy(fromTarget(pane, middle));
      floor.scale.setScalar(radius);
      floor.material = materials[look];
      paint.set(PAINTS[palette.scheme].floor);
    },
  }));
  return <mesh ref={mesh} geometry={POOL} receiveShadow renderOrder={-1} />;
}
