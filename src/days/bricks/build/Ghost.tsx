import type { ReactNode } from 'react';
import { highEnd, type Block } from './block.ts';

/** A see-through brick. A fainter copy shows through whatever is in front. */
export function Ghost({ block, colour }: { block: Block; colour: string }): ReactNode {
  const end = highEnd(block);
  return (
    <group
      position={[(block.x + end.x + 1) / 2, (block.y + end.y + 1) / 2, (block.z + end.z - 1) / 2]}
      scale={[end.x - block.x + 0.98, end.y - block.y + 0.98, end.z - block.z + 0.98]}
    >
      {[true, false].map((depthTest) => (
        <mesh key={String(depthTest)} renderOrder={10}>
          <boxGeometry />
          <meshLambertMaterial
            color={colour}
            transparent
            opacity={depthTest ? 0.55 : 0.25}
            depthTest={depthTest}
            depthWrite={false}
          />
        </mesh>
      ))}
    </group>
  );
}
