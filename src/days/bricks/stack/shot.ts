import type { Shot } from '../../../ui/canvas/picture.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import { poseOf } from './framing.ts';
import { panesOf } from './layout.ts';
import { drawBackdrop } from './overlay/backdrop.ts';
import { drawOverlay } from './overlay/drawOverlay.ts';
import type { StackScene } from './scene.ts';

/** A scene for export, drawn by the same code as the screen, in any frame and theme. */
export function shotOf(sceneIn: (palette: Palette) => StackScene): Shot {
  return {
    legend: (palette) => sceneIn(palette).colouring.legend,
    async draw(pen, frame): Promise<void> {
      const scene = sceneIn(frame.palette);
      const size = { width: frame.width, height: frame.height };
      const panes = panesOf(scene, size, poseOf(scene, size));
      const { drawBricks } = await import('./gl/studio.tsx');
      drawBackdrop(pen, size, frame.palette);
      const towers = await drawBricks(pen, frame, scene, panes);
      drawOverlay(pen, { scene, towers }, !frame.without?.includes('axes'));
    },
  };
}
