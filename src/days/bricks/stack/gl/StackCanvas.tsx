import { Canvas } from '@react-three/fiber';
import type { ReactNode } from 'react';
import { FIELD_OF_VIEW } from '../lens.ts';
import { Director, type DirectorProps } from './Director.tsx';
import { RENDERER } from './StackWorld.tsx';

interface StackCanvasProps extends DirectorProps {
  onLost: () => void;
  onRestored: () => void;
}

/** The WebGL layer of a figure. It draws only when something has changed. */
export function StackCanvas({ onLost, onRestored, ...props }: StackCanvasProps): ReactNode {
  return (
    <Canvas
      {...RENDERER}
      className="stack-canvas"
      frameloop="demand"
      dpr={[1, 2]}
      camera={{ fov: FIELD_OF_VIEW, up: [0, 0, 1], position: [0, -1, 0], manual: true }}
      resize={{ scroll: false, offsetSize: true }}
      onCreated={({ gl: { domElement } }) => {
        // fiber itself drops the context of a canvas that has left the page.
        domElement.addEventListener('webglcontextlost', () => domElement.isConnected && onLost());
        domElement.addEventListener('webglcontextrestored', onRestored);
      }}
      aria-hidden
    >
      <Director {...props} />
    </Canvas>
  );
}
