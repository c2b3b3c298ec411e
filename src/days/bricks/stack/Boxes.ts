import type { Brick, Rank } from '../../../core/bricks/numbering.ts';
import { listOf } from '../../../core/bricks/stack.ts';
import { memoLast } from '../../../ui/helpers/memo.ts';
import { boundsOf, levelsInView, type Pane } from './pane.ts';
import { RUN_LENGTH, type Placement } from './placement.ts';
import { diagonalOf, type StackScene } from './scene.ts';

const SURVEY_SIZE = 500;
/** So few that each should be easy to see and click, however far out the view. */
const FEW_BRICKS = 60;
const MOST_NEIGHBOURS = 24;
/** Enough bricks to hide the rest of a narrow tower from above. */
const LID = 2_000;

/** Numbers for each box: its low corner, from the pane's target, and its size. */
export const BOX_STRIDE = 6;

export interface Effort {
  /** Past this many boxes, each stands for several bricks. */
  most: number;
  /** How many cubes outside the view still count, because they shade it. */
  margin: number;
  /** For a slice of a picture, which must be sampled like the rest. */
  bricksPerBox?: number;
}

/** A pane with its bricks. */
export interface Tower {
  pane: Pane;
  boxes: Boxes;
}

/** The bricks that show in a pane, as boxes. Drawing and picking both use them, so they agree. */
export class Boxes {
  count = 0;
  shapes = new Float32Array(0);
  bricks = new Int32Array(0);
  shades = new Int16Array(0);
  bricksPerBox = 1;
  /** Whether each box is one brick at its true size. */
  isExact = true;
  /** Whether more effort would give the same boxes. */
  isComplete = true;
  /** The heights that the boxes span, from the pane's target. */
  bottom = 0;
  top = 0;
  #room = 0;
  /** An orbit asks for the same levels frame after frame. */
  readonly #runsIn = memoLast((placement: Placement, low: number, high: number) =>
    placement.runsBetween(low, high),
  );

  /** Past one quick scan of the runs, its cost follows the bricks in view, up to `most`. */
  collect(pane: Pane, scene: Pick<StackScene, 'colouring' | 'subject'>, effort: Effort): this {
    const [lowInView, highInView] = levelsInView(pane);
    const low = Math.max(pane.lowest, lowInView - Math.min(effort.margin, 4));
    const high = Math.min(pane.highest, highInView + effort.margin);
    const runs = nearestRuns(pane, this.#runsIn(pane.placement, low, high), effort.most);
    const candidates = runs.length * RUN_LENGTH;
    this.#reserve(Math.min(candidates, 2 * effort.most) + MOST_NEIGHBOURS + 1);

    let bricksPerBox = effort.bricksPerBox ?? 1;
    if (candidates > effort.most && !effort.bricksPerBox) {
      // A wide pile has most of its bricks off the screen, which a small survey reveals.
      const spacing = Math.ceil(candidates / Math.min(SURVEY_SIZE, effort.most / 6 + 20));
      this.#addRuns(pane, runs, spacing, this.#start(pane, low, high, effort.margin, 1));
      bricksPerBox = Math.max(1, Math.ceil((this.count * spacing) / effort.most));
    }
    this.bricksPerBox = bricksPerBox;
    this.isComplete = candidates + RUN_LENGTH <= effort.most;
    const add = this.#start(pane, low, high, effort.margin, bricksPerBox);
    if (bricksPerBox > 1 && scene.subject !== null)
      for (const brick of withNeighbours(pane, scene.subject)) add(brick);
    this.#addRuns(pane, runs, bricksPerBox, add);
    const { shadeOf } = scene.colouring;
    for (let box = 0; box < this.count; box++) this.shades[box] = shadeOf(this.bricks[box]);
    return this;
  }

  #reserve(boxes: number): void {
    this.#room = boxes;
    if (boxes <= this.bricks.length) return;
    const capacity = Math.ceil(1.5 * boxes);
    this.shapes = new Float32Array(capacity * BOX_STRIDE);
    this.bricks = new Int32Array(capacity);
    this.shades = new Int16Array(capacity);
  }

  #addRuns(pane: Pane, runs: Rank[], stride: number, add: (brick: Brick) => void): void {
    const { dropOrder } = pane.placement.stack;
    const end = runs.length * RUN_LENGTH;
    for (let at = 0; at < end && this.count < this.#room; at += stride) {
      const rank = runs[Math.floor(at / RUN_LENGTH)] + (at % RUN_LENGTH);
      if (rank < dropOrder.length) add(dropOrder[rank]);
    }
  }

  /** Empties the list. The result adds a brick, if it is between the levels and near the view. */
  #start(
    pane: Pane,
    low: number,
    high: number,
    margin: number,
    bricksPerBox: number,
  ): (brick: Brick) => void {
    const { placement, ground, target, squeeze } = pane;
    const { originX, originY, minX, minY, minZ, maxX, maxY, maxZ } = placement.stack;
    const { wider, taller } = swellingOf(pane, bricksPerBox);
    const offsetX = originX - ground.x - target.x - wider / 2;
    const offsetY = originY - ground.y - target.y - wider / 2;
    const bounds = boundsOf(pane);
    const { shapes, bricks } = this;
    this.count = 0;
    this.isExact = wider === 0 && taller === 0 && squeeze === 1;
    this.bottom = (high - target.z) * squeeze;
    this.top = (low - 1 - target.z) * squeeze;
    return (brick) => {
      const foot = placement.zOf(brick) - 1;
      const bottom = Math.max(foot, low - 1);
      const levels = Math.min(foot + maxZ[brick] - minZ[brick] + 1, high) - bottom;
      if (!(levels > 0)) return;
      const x = minX[brick] + offsetX;
      const y = minY[brick] + offsetY;
      const z = (bottom - target.z) * squeeze;
      const width = maxX[brick] - minX[brick] + 1 + wider;
      const depth = maxY[brick] - minY[brick] + 1 + wider;
      const height = levels * squeeze + taller;
      const slack = width + depth + height + margin;
      for (const { inward, reach } of bounds)
        if (x * inward.x + y * inward.y + z * inward.z + reach + slack < 0) return;

      const first = this.count * BOX_STRIDE;
      shapes[first] = x;
      shapes[first + 1] = y;
      shapes[first + 2] = z;
      shapes[first + 3] = width;
      shapes[first + 4] = depth;
      shapes[first + 5] = height;
      this.bottom = Math.min(this.bottom, z);
      this.top = Math.max(this.top, z + height);
      bricks[this.count++] = brick;
    };
  }
}

/** Seen along its length, a tall tower shows only its near end. */
function nearestRuns({ toViewer, up, ground }: Pane, runs: Rank[], most: number): Rank[] {
  if (toViewer.z < -0.1) return runs.slice(0, Math.floor(most / RUN_LENGTH));
  if (up.z > 0.1) return runs;
  return runs.slice(-Math.ceil(Math.max(LID, 4 * diagonalOf(ground) ** 2) / RUN_LENGTH));
}

function withNeighbours({ placement: { stack } }: Pane, brick: Brick): Brick[] {
  const some = (bricks: Int32Array): Int32Array => bricks.subarray(0, MOST_NEIGHBOURS / 2);
  return [brick, ...some(listOf(stack.supporters, brick)), ...some(listOf(stack.carried, brick))];
}

/** In cubes: a box that stands for several bricks, or would be too small to see, grows. */
function swellingOf(
  { unit, squeeze, placement }: Pane,
  bricksPerBox: number,
): { wider: number; taller: number } {
  const leastSize = (placement.stack.count <= FEW_BRICKS ? 7 : 1.2) / unit;
  const swelling = Math.cbrt(bricksPerBox) - 1;
  return {
    wider: Math.max(leastSize - 1, Math.min(swelling, 4 / unit)),
    taller: Math.max(
      leastSize - squeeze,
      swelling * squeeze,
      Math.min((bricksPerBox - 1) * squeeze, 2.5 / unit),
    ),
  };
}
