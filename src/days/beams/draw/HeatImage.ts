import type { GridSize } from '../../../core/beams/grid.ts';
import { packColour } from '../../../ui/theme/ramp.ts';
import { DARK } from './colouring.ts';

/** A colour for each tile. Where tiles share a pixel, the highest shade wins. */
export interface TileLayer {
  colours: string[];
  opacityOf: (shade: number) => number;
  shadeOf: (tile: number) => number;
}

const SAMPLES_PER_BAND = 60_000;
/** For one pixel. Only a very long, thin grid has larger blocks. */
const MOST_SAMPLES = 64;

/** By `shade - DARK`. A dark tile stays transparent. */
export function pixelColours({ colours, opacityOf }: TileLayer): Uint32Array {
  const packed = Uint32Array.of(0, ...colours.map(packColour));
  const bytes = new Uint8Array(packed.buffer);
  colours.forEach((_, shade) => (bytes[(shade - DARK) * 4 + 3] = 255 * opacityOf(shade)));
  return packed;
}

/** A tile layer as an image. It is painted in bands, so a huge one can take several frames. */
export class HeatImage {
  readonly canvas = document.createElement('canvas');
  #layer?: TileLayer;
  #nextRow = 0;
  #rowsLeft = 0;

  /**
   * Gives each square of `block` × `block` tiles one pixel. It paints until it is done, and says
   * so, or until `milliseconds` have passed.
   */
  update(layer: TileLayer, grid: GridSize, block: number, milliseconds: number): boolean {
    const deadline = performance.now() + milliseconds;
    const [width, height] = [grid.width, grid.height].map((tiles) => Math.ceil(tiles / block));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#nextRow = 0;
    }
    if (layer !== this.#layer) this.#rowsLeft = height;
    this.#layer = layer;
    if (this.#rowsLeft <= 0) return true;
    const packed = pixelColours(layer);
    const band = new ImageData(width, Math.min(height, Math.ceil(SAMPLES_PER_BAND / grid.width)));
    const pixels = new Uint32Array(band.data.buffer);
    do {
      const rows = Math.min(band.height, height - this.#nextRow);
      for (let row = 0; row < rows; row++) {
        const line = pixels.subarray(row * width, (row + 1) * width);
        paintLine(line, (this.#nextRow + row) * block, block, grid, layer.shadeOf, packed);
      }
      this.canvas.getContext('2d')?.putImageData(band, 0, this.#nextRow, 0, 0, width, rows);
      this.#nextRow = (this.#nextRow + rows) % height;
      this.#rowsLeft -= rows;
    } while (this.#rowsLeft > 0 && performance.now() < deadline);
    return this.#rowsLeft <= 0;
  }
}

/** A block's diagonal meets each of its rows and columns, so no beam through it is missed. */
function paintLine(
  pixels: Uint32Array,
  firstRow: number,
  block: number,
  { width, height }: GridSize,
  shadeOf: TileLayer['shadeOf'],
  packed: Uint32Array,
): void {
  const alphas = new Uint8Array(pixels.buffer, pixels.byteOffset);
  const stride = Math.ceil(block / MOST_SAMPLES);
  for (let at = 0; at < pixels.length; at++) {
    let [highest, lit] = [DARK, 0];
    for (let along = 0; along < block; along += stride) {
      const row = Math.min(firstRow + along, height - 1);
      const shade = shadeOf(row * width + Math.min(at * block + along, width - 1));
      if (shade === DARK) continue;
      if (shade > highest) highest = shade;
      lit += stride;
    }
    pixels[at] = packed[highest - DARK];
    // What is opaque is meant to stand out, however little of the block it covers.
    const alpha = alphas[at * 4 + 3];
    if (lit < block && alpha < 255) alphas[at * 4 + 3] = alpha * (0.3 + (0.7 * lit) / block);
  }
}
