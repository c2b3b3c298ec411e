import type { GridSize } from '../../../core/beams/grid.ts';
import { UNREACHED } from '../../../core/beams/trace.ts';
import { packColour } from '../../../ui/theme/ramp.ts';
import { DARK } from './colouring.ts';
import type { Plot } from './plot.ts';

/** A colour for each tile. Where tiles share a pixel, the highest shade wins. */
export interface TileLayer {
  colours: string[];
  opacityOf: (shade: number) => number;
  shadeOf: (tile: number) => number;
  /** For a layer that is one moment of many, and in which a tile changes only as it is first lit. */
  moment?: Moment;
}

interface Moment {
  /** The same for all the moments. */
  series: object;
  tileSteps: ArrayLike<number>;
  /** Tiles that are lit before the first of these steps, or after the second, are not changing. */
  changing: [number, number];
}

/** In pixels. */
const PATCH = 24;
/** For one pixel. Only a very long, thin grid has larger blocks. */
const MOST_SAMPLES = 64;

/** By `shade - DARK`. A dark tile stays transparent. */
export function pixelColours({ colours, opacityOf }: TileLayer): Uint32Array {
  const packed = Uint32Array.of(0, ...colours.map(packColour));
  const bytes = new Uint8Array(packed.buffer);
  colours.forEach((_, shade) => (bytes[(shade - DARK) * 4 + 3] = 255 * opacityOf(shade)));
  return packed;
}

/**
 * A tile layer as an image. It is painted in square patches, so that a huge one can take several
 * frames, and so that from one moment to the next only the patches on the front are painted again.
 */
export class HeatImage {
  readonly canvas = document.createElement('canvas');
  #layer?: TileLayer;
  /** The patches still to paint, longest waiting first. */
  #stale = new Set<number>();
  #stepsOfPatch?: { series: object; first: Int32Array; last: Int32Array };

  /**
   * Gives each square of `block` × `block` tiles one pixel. It paints until all that is in view is
   * done, and says so, or until `milliseconds` have passed.
   */
  update(layer: TileLayer, plot: Plot, block: number, milliseconds: number): boolean {
    const { grid, firstRow, endRow, firstColumn, endColumn } = plot;
    const deadline = performance.now() + milliseconds;
    const [width, height] = [grid.width, grid.height].map((tiles) => Math.ceil(tiles / block));
    const [across, down] = [width, height].map((pixels) => Math.ceil(pixels / PATCH));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#stale.clear();
    }
    if (layer !== this.#layer) {
      const differs = this.#differences(layer, grid, block * PATCH);
      for (let patch = 0; patch < across * down; patch++)
        if (differs(patch)) this.#stale.add(patch);
      this.#layer = layer;
    }
    const side = block * PATCH;
    const due = [...this.#stale].filter((patch) => {
      const [column, row] = [(patch % across) * side, Math.floor(patch / across) * side];
      return (
        row < endRow && row + side > firstRow && column < endColumn && column + side > firstColumn
      );
    });
    if (due.length === 0) return true;

    const packed = pixelColours(layer);
    const image = new ImageData(PATCH, PATCH);
    const pixels = new Uint32Array(image.data.buffer);
    const context = this.canvas.getContext('2d');
    for (const patch of due) {
      if (performance.now() > deadline && patch !== due[0]) return false;
      const [x, y] = [(patch % across) * PATCH, Math.floor(patch / across) * PATCH];
      const part = { x, y, width: Math.min(PATCH, width - x), height: Math.min(PATCH, height - y) };
      paintPatch(pixels, part, block, grid, layer.shadeOf, packed);
      context?.putImageData(image, x, y);
      this.#stale.delete(patch);
    }
    return true;
  }

  /** Says of a patch, `side` tiles wide, whether it may look different in the new layer. */
  #differences({ moment }: TileLayer, grid: GridSize, side: number): (patch: number) => boolean {
    const before = this.#layer?.moment;
    if (!moment || moment.series !== before?.series) return () => true;
    if (this.#stepsOfPatch?.series !== moment.series)
      this.#stepsOfPatch = { series: moment.series, ...stepRanges(moment.tileSteps, grid, side) };
    const { first, last } = this.#stepsOfPatch;
    const from = Math.min(before.changing[0], moment.changing[0]);
    const to = Math.max(before.changing[1], moment.changing[1]);
    return (patch) => first[patch] <= to && last[patch] >= from;
  }
}

/** For each patch, the first and the last step at which one of its tiles is lit. */
function stepRanges(
  tileSteps: ArrayLike<number>,
  { width, height }: GridSize,
  side: number,
): { first: Int32Array; last: Int32Array } {
  const across = Math.ceil(width / side);
  const last = new Int32Array(across * Math.ceil(height / side));
  const first = last.map(() => 2 ** 31 - 1);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column += side) {
      const patch = Math.floor(row / side) * across + column / side;
      const end = row * width + Math.min(column + side, width);
      for (let tile = row * width + column; tile < end; tile++) {
        const step = tileSteps[tile];
        if (step > last[patch]) last[patch] = step;
        if (step < first[patch] && step !== UNREACHED) first[patch] = step;
      }
    }
  }
  return { first, last };
}

/** A block's diagonal meets each of its rows and columns, so no beam through it is missed. */
function paintPatch(
  pixels: Uint32Array,
  part: { x: number; y: number; width: number; height: number },
  block: number,
  { width, height }: GridSize,
  shadeOf: TileLayer['shadeOf'],
  packed: Uint32Array,
): void {
  const bytes = new Uint8Array(pixels.buffer);
  const stride = Math.ceil(block / MOST_SAMPLES);
  for (let y = 0; y < part.height; y++) {
    for (let x = 0; x < part.width; x++) {
      let [highest, lit] = [DARK, 0];
      for (let along = 0; along < block; along += stride) {
        const row = Math.min((part.y + y) * block + along, height - 1);
        const shade = shadeOf(row * width + Math.min((part.x + x) * block + along, width - 1));
        if (shade > highest) highest = shade;
        if (shade !== DARK) lit += stride;
      }
      const pixel = y * PATCH + x;
      pixels[pixel] = packed[highest - DARK];
      // What is opaque is meant to stand out, however little of the block it covers.
      const alpha = bytes[pixel * 4 + 3];
      if (lit < block && alpha < 255) bytes[pixel * 4 + 3] = alpha * (0.3 + (0.7 * lit) / block);
    }
  }
}
