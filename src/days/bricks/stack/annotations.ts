import { listOf } from '../../../core/bricks/stack.ts';
import { clipTo, font, polygon, type Pen, type Point } from '../../../ui/canvas/pen.ts';
import { inkOn } from '../../../ui/theme/ramp.ts';
import { letterOf } from '../names.ts';
import { FADED } from '../colouring.ts';
import { BOX_STRIDE } from './Boxes.ts';
import { toScreen } from './pane.ts';
import type { Scene, Tower } from './scene.ts';

/** Faces are numbered by the axis that they are square to. */
const FACES = [2, 1, 0];
const LETTERED_UNIT = 14;
const MOST_OUTLINED = 12;

/** What goes over the bricks: letters, outlines and titles. */
export function drawAnnotations(pen: Pen, scene: Scene, hovered: number | null = null): void {
  const { palette, selected, solved } = scene;
  for (const tower of scene.towers) {
    const { box, middle, title, moment, rise } = tower.pane;
    pen.save();
    clipTo(pen, box);
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    if (letterOf(solved, 0)) (rise >= LETTERED_UNIT ? drawLetters : drawTags)(pen, scene, tower);
    const stepped = Number.isInteger(moment.time) && moment.time < moment.stack.count;
    if (stepped) outline(pen, tower, moment.stack.dropOrder[moment.time - 1], palette.text, 2);
    const under =
      selected === null ? [] : listOf(moment.stack.supporters, selected).subarray(0, MOST_OUTLINED);
    for (const supporter of under) outline(pen, tower, supporter, palette.muted, 1);
    outline(pen, tower, hovered, palette.text, 1.5);
    outline(pen, tower, selected, palette.accent, 2);
    pen.font = font(13, 600);
    pen.fillStyle = palette.text;
    if (title) pen.fillText(title, middle.x, box.y + 14);
    pen.restore();
  }
}

/** A point on a box's visible face, by its shares of the way along the face's two sides. */
function pointOn(
  { pane, boxes }: Tower,
  box: number,
  face: number,
  first: number,
  second: number,
): Point {
  const { target, toViewer } = pane;
  const shares = [first, second].toSpliced(face, 0, Number([toViewer.x, toViewer.y, 1][face] > 0));
  const [x, y, z] = shares.map(
    (share, axis) =>
      boxes.shapes[box * BOX_STRIDE + axis] + share * boxes.shapes[box * BOX_STRIDE + 3 + axis],
  );
  return toScreen(pane, target.x + x, target.y + y, target.z + z);
}

/** It shows through other bricks, so that a buried one can be found. */
function outline(
  pen: Pen,
  tower: Tower,
  brick: number | null,
  colour: string,
  width: number,
): void {
  const box = tower.boxes.bricks.subarray(0, tower.boxes.count).indexOf(brick ?? -1);
  if (box < 0) return;
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  for (const face of FACES) {
    polygon(
      pen,
      [0, 1, 2, 3].map((at) => pointOn(tower, box, face, at >> 1, (at ^ (at >> 1)) & 1)),
    );
    pen.stroke();
  }
}

/** Each letter goes on a part of its brick that shows. */
function drawLetters(pen: Pen, { solved, colouring, palette }: Scene, tower: Tower): void {
  const { pane, boxes } = tower;
  const { x, y, z } = pane.toViewer;
  const faces = FACES.filter((face) => Math.abs([x, y, z][face]) > 0.3 * pane.unit).toSorted(
    (a, b) => Math.abs([x, y, z][b]) - Math.abs([x, y, z][a]),
  );
  pen.font = font(Math.min(20, 6 + pane.unit * 0.22), 650);
  for (let box = 0; box < boxes.count; box++) {
    const brick = boxes.bricks[box];
    const shows = (point: Point): boolean =>
      [-0.17, 0.17].every((dx) =>
        [-0.17, 0.17].every(
          (dy) => boxes.pick(pane, point.x + dx * pane.unit, point.y + dy * pane.unit) === brick,
        ),
      );
    const spot = faces
      .flatMap((face) => {
        const sides = [
          ...boxes.shapes.subarray(box * BOX_STRIDE + 3, (box + 1) * BOX_STRIDE),
        ].toSpliced(face, 1);
        const ends = sides.map((side) => 0.5 / side);
        return [[0.5, 0.5], ends, ends.map((end) => 1 - end)].map(([first, second]) =>
          pointOn(tower, box, face, first, second),
        );
      })
      .find(shows);
    if (!spot) continue;
    const shade = boxes.shades[box];
    pen.fillStyle = shade === FADED ? palette.muted : inkOn(colouring.colours[shade], 0.8);
    pen.fillText(letterOf(solved, brick) ?? '', spot.x, spot.y);
  }
}

/** Bricks too small to write on get their letters just above them. */
function drawTags(pen: Pen, { solved, palette }: Scene, tower: Tower): void {
  pen.font = font(11, 650);
  pen.fillStyle = palette.text;
  for (let box = 0; box < tower.boxes.count; box++) {
    const { x, y } = pointOn(tower, box, 2, 0.5, 0.5);
    pen.fillText(letterOf(solved, tower.boxes.bricks[box]) ?? '', x, y - 11);
  }
}
