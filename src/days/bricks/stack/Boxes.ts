import { FADED, type Colouring } from '../colouring.ts';
import { heightAt, RUN_LENGTH, runsBetween } from './drop.ts';
import { diagonalOf } from './framing.ts';
import { levelsInView, type Pane } from './pane.ts';

/** The most boxes drawn while single bricks can be told apart, and once they cannot. */
const MOST_DISTINCT = 100_000;
const MOST_BLURRED = 5_000;
const DISTINCT_PIXELS = 1.5;
const SURVEY_SIZE = 500;
/** So few that each should be easy to see and click, however far out the view. */
const FEW_BRICKS = 60;

/** Numbers for each box: its low corner, from the pane's target, and its size. */
export const BOX_STRIDE = 6;

/** The bricks that show in a pane, as boxes. Drawing and picking both use them, so they agree. */
export class Boxes {
  count = 0;
  /** The height of the highest, from the pane's target. */
  top = 0;
  shapes = new Float32Array(0);
  bricks = new Int32Array(0);
  shades = new Int16Array(0);

  /** Past one quick scan of the runs, its cost follows the bricks in view, up to `most`. */
  collect(pane: Pane, { shadeOf }: Colouring, most = mostFor(pane)): this {
    const [low, high] = levelsInView(pane);
    let runs = runsBetween(pane.moment, low, high);
    const { stack } = pane.moment;
    // From straight above, the top of a tall tower hides the rest.
    if (-pane.down.z < 0.02 * pane.rise && high - low > diagonalOf(stack))
      runs = runs.slice(
        -Math.ceil(Math.max(MOST_BLURRED, 8 * stack.width * stack.depth) / RUN_LENGTH),
      );
    const candidates = runs.length * RUN_LENGTH;
    this.#reserve(Math.min(candidates, 2 * most));

    let bricksPerBox = 1;
    if (candidates > most) {
      // A wide pile has most of its bricks off the screen, which a small survey reveals.
      const spacing = Math.ceil(candidates / SURVEY_SIZE);
      this.#gather(pane, runs, spacing, low, high);
      bricksPerBox = Math.max(1, Math.ceil((this.count * spacing) / most));
    }
    this.#gather(pane, runs, bricksPerBox, low, high);
    for (let box = 0; box < this.count; box++) this.shades[box] = shadeOf(this.bricks[box]);
    return this;
  }

  /** The frontmost brick at a point of the picture. A faded one yields to any that is lit. */
  pick(pane: Pane, x: number, y: number): number | null {
    const { origin, toViewer } = rayAt(pane, x, y);
    let [found, nearest, foundLit] = [-1, -Infinity, false];
    for (let box = 0; box < this.count; box++) {
      let [enters, leaves] = [-Infinity, Infinity];
      for (let axis = 0; axis < 3 && enters < leaves; axis++) {
        const near = (this.shapes[box * BOX_STRIDE + axis] - origin[axis]) / toViewer[axis];
        const far = near + this.shapes[box * BOX_STRIDE + 3 + axis] / toViewer[axis];
        enters = Math.max(enters, Math.min(near, far));
        leaves = Math.min(leaves, Math.max(near, far));
      }
      const lit = this.shades[box] !== FADED;
      if (enters < leaves && (lit === foundLit ? leaves > nearest : lit))
        [found, nearest, foundLit] = [box, leaves, lit];
    }
    return found < 0 ? null : this.bricks[found];
  }

  #reserve(boxes: number): void {
    if (boxes <= this.bricks.length) return;
    this.shapes = new Float32Array(2 * boxes * BOX_STRIDE);
    this.bricks = new Int32Array(2 * boxes);
    this.shades = new Int16Array(2 * boxes);
  }

  /** Takes every `stride`th brick of the runs, if it shows between the levels and in the pane's box. */
  #gather(pane: Pane, runs: number[], stride: number, low: number, high: number): void {
    const { moment, target, right, down, middle, box, unit, rise } = pane;
    const { dropOrder, minX, minY, minZ, maxX, maxY, maxZ } = moment.stack;
    const { shapes, bricks } = this;
    const { wider, taller } = swellingOf(pane, stride);
    const [offsetX, offsetY] = [
      middle.x - box.x - box.width / 2,
      middle.y - box.y - box.height / 2,
    ];
    let count = 0;
    let top = low - 1 - target.z;
    for (let at = 0; at < runs.length * RUN_LENGTH && count < bricks.length; at += stride) {
      const rank = runs[(at / RUN_LENGTH) | 0] + (at % RUN_LENGTH);
      if (rank >= dropOrder.length) break;
      const brick = dropOrder[rank];
      const foot = heightAt(moment, rank) - 1;
      // Cut to the view, and measured from it, because a 32-bit float is exact only to 2²⁴.
      const bottom = Math.max(foot, low - 1);
      const height = Math.min(foot + maxZ[brick] - minZ[brick] + 1, high) - bottom;
      if (height <= 0) continue;
      const width = maxX[brick] - minX[brick] + 1 + wider;
      const depth = maxY[brick] - minY[brick] + 1 + wider;
      const x = minX[brick] - target.x - wider / 2;
      const y = minY[brick] - target.y - wider / 2;
      const z = bottom - target.z;

      const reach = (width + depth) * unit + height * rise;
      if (Math.abs(offsetX + x * right.x + y * right.y) > box.width / 2 + reach) continue;
      if (Math.abs(offsetY + x * down.x + y * down.y + z * down.z) > box.height / 2 + reach)
        continue;

      const first = count * BOX_STRIDE;
      shapes[first] = x;
      shapes[first + 1] = y;
      shapes[first + 2] = z;
      shapes[first + 3] = width;
      shapes[first + 4] = depth;
      shapes[first + 5] = height + taller;
      top = Math.max(top, z + height);
      bricks[count++] = brick;
    }
    this.count = count;
    this.top = top;
  }
}

/** In cubes: a box that stands for several bricks, or would be too small to see, grows. */
function swellingOf(
  { unit, rise, moment }: Pane,
  bricksPerBox: number,
): { wider: number; taller: number } {
  const leastPixels = moment.stack.count <= FEW_BRICKS ? 7 : 1.2;
  const swelling = Math.cbrt(bricksPerBox) - 1;
  return {
    wider: Math.max(leastPixels / unit - 1, Math.min(swelling, 2 / unit)),
    taller: Math.max(leastPixels / rise - 1, swelling),
  };
}

function mostFor({ rise }: Pane): number {
  return rise >= DISTINCT_PIXELS ? MOST_DISTINCT : MOST_BLURRED;
}

/** The line of sight through a point, in cubes from the target. */
function rayAt(pane: Pane, x: number, y: number): { origin: number[]; toViewer: number[] } {
  const { right, down, toViewer, middle, unit, rise } = pane;
  const squared = { x: unit * unit, y: unit * unit, z: rise * rise };
  const axes = ['x', 'y', 'z'] as const;
  return {
    origin: axes.map(
      (axis) => (right[axis] * (x - middle.x) + down[axis] * (y - middle.y)) / squared[axis],
    ),
    // Never quite zero, so that it can divide.
    toViewer: axes.map((axis) => toViewer[axis] / squared[axis] || 1e-30),
  };
}
