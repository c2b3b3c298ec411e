import type { GridSize } from '../../core/beams/grid.ts';
import { packColour } from '../../ui/ramp.ts';
import type { TileLayer } from './tileLayer.ts';

const TILES_PER_BAND = 250_000;

/** A tile layer at one pixel a tile. It is painted in bands, so a huge one can take several frames. */
export class HeatImage {
  readonly canvas = document.createElement('canvas');
  #layer?: TileLayer;
  #nextRow = 0;
  #rowsLeft = 0;

  /** Paints until it is done, and says so, or until `performance.now()` passes the deadline. */
  update(layer: TileLayer, { width, height }: GridSize, deadline: number): boolean {
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#nextRow = 0;
    }
    if (layer !== this.#layer) this.#rowsLeft = height;
    this.#layer = layer;
    while (this.#rowsLeft > 0) {
      const rows = Math.min(Math.ceil(TILES_PER_BAND / width), height - this.#nextRow);
      this.#paintBand(layer, rows);
      this.#nextRow = (this.#nextRow + rows) % height;
      this.#rowsLeft -= rows;
      if (performance.now() > deadline) break;
    }
    return this.#rowsLeft <= 0;
  }

  #paintBand({ colours, shadeOf }: TileLayer, rows: number): void {
    const band = new ImageData(this.canvas.width, rows);
    const pixels = new Uint32Array(band.data.buffer);
    // A dark tile's shade is -1, and it stays transparent.
    const packed = Uint32Array.of(0, ...colours.map(packColour));
    const first = this.#nextRow * band.width;
    for (let at = 0; at < pixels.length; at++) pixels[at] = packed[shadeOf(first + at) + 1];
    this.canvas.getContext('2d')?.putImageData(band, 0, this.#nextRow);
  }
}
