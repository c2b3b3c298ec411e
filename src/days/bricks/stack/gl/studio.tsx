import { createRoot, extend, type RootState } from '@react-three/fiber';
import { DirectionalLight, Fog, Group, HemisphereLight, Mesh } from 'three';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import type { Frame } from '../../../../ui/canvas/picture.ts';
import type { Tower } from '../Boxes.ts';
import type { Pane } from '../pane.ts';
import { piecesOf } from '../pieces.ts';
import type { StackScene } from '../scene.ts';
import { RENDERER, StackWorld, type WorldHandle } from './StackWorld.tsx';

/** In software, a piece this large takes about a third of a second. */
const PIECE_PIXELS = 600_000;

/** The same world as the screen's, on a canvas of its own, so that an export never disturbs the page. */
interface Studio {
  world: WorldHandle;
  gl: RootState['gl'];
}

let studio: Studio | undefined;

async function openStudio(): Promise<Studio> {
  extend({ DirectionalLight, Fog, Group, HemisphereLight, Mesh });
  const root = createRoot(document.createElement('canvas'));
  const size = { width: 1, height: 1, top: 0, left: 0 };
  await root.configure({ ...RENDERER, frameloop: 'never', dpr: 1, size });
  let mounted: (world: WorldHandle) => void;
  const world = new Promise<WorldHandle>((resolve) => (mounted = resolve));
  const store = root.render(<StackWorld ref={(handle) => mounted(handle!)} />);
  return { world: await world, gl: store.getState().gl };
}

/** Draws the bricks with a pen at any size, piece by piece. It gives the towers that it drew. */
export async function drawBricks(
  pen: Pen,
  frame: Frame,
  scene: StackScene,
  panes: Pane[],
): Promise<Tower[]> {
  if (!studio || studio.gl.getContext().isContextLost()) studio = await openStudio();
  const { world, gl } = studio;
  const { scale, hurried } = frame;
  const canvas = gl.domElement;
  const towers = new Set<Tower>();
  let prepared: Tower | undefined;
  for (const { whole, tower, box } of piecesOf(scene, panes, frame, PIECE_PIXELS, hurried)) {
    const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
    // Pieces differ by a pixel, which is not worth a new canvas.
    const fits = (have: number, need: number): boolean => have >= need && have <= need + 2;
    if (!fits(canvas.width, width) || !fits(canvas.height, height))
      gl.setSize(width + 1, height + 1, false);
    towers.add(whole);
    if (tower !== prepared) world.prepare(scene, (prepared = tower), hurried ? 'sketch' : 'full');
    world.draw(tower, box, { ...box, width: canvas.width / scale, height: canvas.height / scale });
    pen.drawImage(canvas, 0, 0, width, height, box.x, box.y, box.width, box.height);
    if (gl.getContext().isContextLost())
      throw new Error('The browser took WebGL away while the bricks were drawn. Please try again.');
    const across = box.x + (box.width * (box.y + box.height)) / frame.height;
    await frame.breathe?.(across / frame.width);
  }
  return [...towers];
}
