import {
  Data3DTexture,
  LinearFilter,
  LinearMipmapNearestFilter,
  RGFormat,
  Vector3,
  type TypedArray,
} from 'three';
import { BOX_STRIDE, type Tower } from '../Boxes.ts';
import type { Ground } from '../scene.ts';

/** Cubes of air round the bricks. The shader looks this far, through cells up to this wide. */
const PADDING = 4;
const MOST_CELLS = 1_500_000;
/** The texture is made anew only when its size changes, so sizes go in steps. */
const SIZE_STEP = 8;
const FULL = 255;

/**
 * How solid each unit cube round the bricks is, and how much it glows, as a 3D texture. Reading it
 * a little way out from a surface gives ambient occlusion and bounced light. Unlike a screen-space
 * effect, that needs no extra pass and has no seams between tiles.
 */
export class Occupancy {
  readonly uniforms = {
    occupancy: { value: textureOf(1, 1, 1) },
    /** The texture's low corner, from the pane's target, and one over its size. */
    occupancyCorner: { value: new Vector3() },
    occupancyScale: { value: new Vector3() },
  };

  /** `glowOf` gives a shade's glow from 0 to 1, or `undefined` if light passes through it. */
  fill({ pane, boxes }: Tower, glowOf: (shade: number) => number | undefined): void {
    const { ground, target } = pane;
    const { occupancy, occupancyCorner, occupancyScale } = this.uniforms;
    // Whole multiples, so that the coarser copies of the texture stay put as the view climbs.
    const lowest = PADDING * Math.floor((target.z + boxes.bottom) / PADDING - 1);
    const corner = occupancyCorner.value.set(-PADDING, -PADDING, lowest).sub(target);
    const [width, depth] = [ground.width, ground.depth].map((side) => stepUp(side + 2 * PADDING));
    const roomFor = SIZE_STEP * Math.floor(MOST_CELLS / (width * depth) / SIZE_STEP);
    const height = Math.min(stepUp(boxes.top - corner.z + PADDING), roomFor);
    if (!boxes.isExact || height < 2 * SIZE_STEP) return this.#clear(1, 1, 1);

    this.#clear(width, depth, height);
    occupancyScale.value.set(1 / width, 1 / depth, 1 / height);
    const cells = occupancy.value.image.data!;
    const layer = 2 * width * depth;
    if (lowest < 0) fillPlinth(cells.subarray((-1 - lowest) * layer), width, ground);
    const { shapes, shades } = boxes;
    for (let box = 0, first = 0; box < boxes.count; box++, first += BOX_STRIDE) {
      const glow = glowOf(shades[box]);
      if (glow === undefined) continue;
      const x = Math.round(shapes[first] - corner.x);
      const y = Math.round(shapes[first + 1] - corner.y);
      const bottom = shapes[first + 2] - corner.z;
      const top = Math.min(bottom + shapes[first + 5], height - PADDING);
      // A brick is straight, so its cubes in one layer lie in a row.
      const length = shapes[first + 3] * shapes[first + 4];
      const stride = shapes[first + 3] > 1 ? 2 : 2 * width;
      for (let z = Math.floor(bottom); z < top; z++) {
        const solid = FULL * (Math.min(top, z + 1) - Math.max(bottom, z));
        let at = z * layer + 2 * (y * width + x);
        for (let cube = 0; cube < length; cube++, at += stride) {
          cells[at] = Math.min(FULL, cells[at] + solid);
          cells[at + 1] = Math.min(FULL, cells[at + 1] + solid * glow);
        }
      }
    }
  }

  dispose(): void {
    this.uniforms.occupancy.value.dispose();
  }

  #clear(width: number, depth: number, height: number): void {
    const { occupancy } = this.uniforms;
    const { image } = occupancy.value;
    if (image.width === width && image.height === depth && image.depth === height) {
      image.data!.fill(0);
    } else {
      this.dispose();
      occupancy.value = textureOf(width, depth, height);
    }
    occupancy.value.needsUpdate = true;
  }
}

function fillPlinth(layer: TypedArray, width: number, ground: Ground): void {
  for (let y = PADDING; y < PADDING + ground.depth; y++)
    for (let x = PADDING; x < PADDING + ground.width; x++) layer[2 * (y * width + x)] = FULL;
}

function stepUp(length: number): number {
  return SIZE_STEP * Math.ceil(length / SIZE_STEP);
}

function textureOf(width: number, depth: number, height: number): Data3DTexture {
  const cells = new Uint8Array(2 * width * depth * height);
  return Object.assign(new Data3DTexture(cells, width, depth, height), {
    format: RGFormat,
    magFilter: LinearFilter,
    minFilter: LinearMipmapNearestFilter,
    generateMipmaps: true,
  });
}
