import type { Brick } from '../../../../core/bricks/numbering.ts';
import { font, type Pen } from '../../../../ui/canvas/pen.ts';
import type { ViewPoint } from '../../../../ui/canvas/spaces.ts';
import { inkOn } from '../../../../ui/theme/ramp.ts';
import { FADED } from '../../colouring.ts';
import type { Tower } from '../Boxes.ts';
import { toScreen } from '../pane.ts';
import { brickHit } from '../picking.ts';
import type { StackScene } from '../scene.ts';
import { faceOf, pointOn } from './faces.ts';

/** In pixels for a level. */
const LETTERED_UNIT = 14;
const MOST_LETTERED = 60;

function isRoomy({ pane }: Tower): boolean {
  return pane.unit * pane.squeeze >= LETTERED_UNIT;
}

/** Each letter goes on a part of its brick that shows, or just above a brick too small for it. */
export function letterSpotsOf(scene: StackScene, tower: Tower): Map<Brick, ViewPoint> {
  const { pane, boxes } = tower;
  const spots = new Map<Brick, ViewPoint>();
  if (!scene.letterOf || boxes.count > MOST_LETTERED) return spots;
  for (let box = 0; box < boxes.count; box++) {
    if (scene.letterOf(boxes.bricks[box]) === null) continue;
    const top = toScreen(pane, pointOn(faceOf(tower, box, 'z'), 0.5, 0.5));
    const spot = isRoomy(tower) ? visibleSpot(scene, tower, box) : { x: top.x, y: top.y - 11 };
    if (spot) spots.set(boxes.bricks[box], spot);
  }
  return spots;
}

export function drawLetters(
  pen: Pen,
  { letterOf, colouring, palette }: StackScene,
  tower: Tower,
  spots: Map<Brick, ViewPoint>,
): void {
  for (const [brick, { x, y }] of spots) {
    const shade = colouring.shadeOf(brick);
    const ink = shade === FADED ? palette.muted : inkOn(colouring.colours[shade], 0.85);
    Object.assign(pen, {
      font: font(isRoomy(tower) ? Math.min(22, 6 + tower.pane.unit * 0.22) : 11, 650),
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: isRoomy(tower) ? ink : palette.text,
    });
    pen.fillText(letterOf!(brick)!, x, y);
  }
}

function visibleSpot({ glass }: StackScene, tower: Tower, box: number): ViewPoint | undefined {
  const { pane, boxes } = tower;
  const reach = [-0.17 * pane.unit, 0.17 * pane.unit];
  const shows = ({ x, y }: ViewPoint): boolean =>
    reach.every((right) =>
      reach.every(
        (down) =>
          brickHit(tower, { x: x + right, y: y + down }, glass)?.brick === boxes.bricks[box],
      ),
    );
  const squareness = (axis: 'x' | 'y' | 'z'): number => Math.abs(pane.toViewer[axis]);
  return (['z', 'y', 'x'] as const)
    .filter((axis) => squareness(axis) > 0.3)
    .toSorted((a, b) => squareness(b) - squareness(a))
    .flatMap((axis) => {
      const face = faceOf(tower, box, axis);
      const ends = face.sides.map(({ x, y, z }) => 0.5 / (x + y + z));
      return [[0.5, 0.5], ends, ends.map((end) => 1 - end)].map(([first, second]) =>
        toScreen(pane, pointOn(face, first, second)),
      );
    })
    .find(shows);
}
