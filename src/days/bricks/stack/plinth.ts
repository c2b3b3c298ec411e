import { levelsInView, type Pane } from './pane.ts';
import { diagonalOf, type StackPoint } from './scene.ts';

/** How far the plinth reaches past the ground's cells, and how thick it is, in cubes. */
export function plinthRimOf({ unit }: Pane): number {
  return Math.max(0.35, 4 / unit);
}

/** The slab that the bricks stand on. */
export function plinthOf(pane: Pane): { corner: StackPoint; size: StackPoint } {
  const rim = plinthRimOf(pane);
  const thickness = (0.8 * rim) / pane.squeeze;
  return {
    corner: { x: -rim, y: -rim, z: -thickness },
    size: { x: pane.ground.width + 2 * rim, y: pane.ground.depth + 2 * rim, z: thickness },
  };
}

/** Whether the ground is in the pane, or up to `levels` below it. */
export function standsInView(pane: Pane, levels = 2): boolean {
  return pane.lowest === 1 && levelsInView(pane)[0] <= 1 + levels;
}

/** The radius of the pool of light round the plinth. It fades out within the pane's width. */
export function floorRadiusOf({ ground, box, unit }: Pane): number {
  return Math.min(2 * diagonalOf(ground) + 5, (0.5 * box.width) / unit);
}
