import type { Trace } from '../../../core/beams/trace.ts';
import { memoLast } from '../../../ui/memo.ts';
import { DARK, isLit, type Colouring } from './colouring.ts';
import { HeatImage, pixelColours } from './HeatImage.ts';
import { snap, type Sheet } from './sheet.ts';

/** A colour for each tile. */
export interface TileLayer {
  colours: string[];
  shadeOf: (tile: number) => number;
}

/** The front is the part of the light that is at most this share of all the steps old. */
const FRONT_SHARE = 1 / 120;

/** A colouring at one moment. While the light moves, its front takes `frontColour`. */
function layerOf(
  { colours, shadeAt }: Colouring,
  { tileSteps, stepCount }: Trace,
  time: number,
  frontColour: string,
): TileLayer {
  const frontStart = time < stepCount - 1 ? time - stepCount * FRONT_SHARE : Infinity;
  return {
    colours: [...colours, frontColour],
    shadeOf(tile): number {
      const step = tileSteps[tile];
      return step >= frontStart && isLit(step, time) ? colours.length : shadeAt(tile, step, time);
    },
  };
}

/** About how many pixels the first, coarse image of a huge grid has. */
const COARSE_PIXELS = 600_000;
/** Browsers refuse a much longer canvas. */
const LONGEST_IMAGE = 8192;
/** How long a frame on screen may spend on that image, and on the sharp one that follows. */
const [COARSE_MILLISECONDS, SHARP_MILLISECONDS] = [50, 4];

/** Draws one tile layer after another. It keeps the images that far views need. */
export class LayerPainter {
  readonly layerOf = memoLast(layerOf);
  readonly #coarse = new HeatImage();
  readonly #sharp = new HeatImage();
  readonly #inView = document.createElement('canvas');

  /** Says whether the layer is complete. On screen, a huge one takes several frames. */
  draw(sheet: Sheet, layer: TileLayer, onScreen: boolean): boolean {
    if (sheet.near) {
      if (sheet.vector) drawRuns(sheet, layer);
      else this.#drawInView(sheet, layer);
      return true;
    }
    const { pen, grid, left, top, unit, scale } = sheet;
    const side = Math.max(grid.width, grid.height);
    const coarse = Math.max(
      Math.round(Math.sqrt((grid.width * grid.height) / COARSE_PIXELS)),
      Math.ceil(side / LONGEST_IMAGE),
    );
    const wantsSharp = coarse > 1 && coarse * unit * scale > 2 && side <= LONGEST_IMAGE;
    const sharp =
      wantsSharp && this.#sharp.update(layer, grid, 1, onScreen ? SHARP_MILLISECONDS : Infinity);
    const complete =
      sharp || this.#coarse.update(layer, grid, coarse, onScreen ? COARSE_MILLISECONDS : Infinity);
    pen.imageSmoothingEnabled = unit * scale < 2;
    pen.imageSmoothingQuality = sharp ? 'low' : 'medium';
    // A grid of one row must not thin away to nothing.
    const [width, height] = [grid.width, grid.height].map((tiles) => Math.max(1, tiles * unit));
    pen.drawImage((sharp ? this.#sharp : this.#coarse).canvas, left, top, width, height);
    return complete && sharp === wantsSharp;
  }

  /** A pixel for each tile in view, enlarged, which is far quicker than a rectangle for each. */
  #drawInView(sheet: Sheet, { colours, shadeOf }: TileLayer): void {
    const { pen, grid, left, top, unit, firstRow, firstColumn } = sheet;
    const [width, height] = [sheet.endColumn - firstColumn, sheet.endRow - firstRow];
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const packed = pixelColours(colours);
    for (let row = 0, at = 0; row < height; row++) {
      const first = (firstRow + row) * grid.width + firstColumn;
      for (let column = 0; column < width; column++)
        pixels[at++] = packed[shadeOf(first + column) - DARK];
    }
    Object.assign(this.#inView, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(
      this.#inView,
      left + firstColumn * unit,
      top + firstRow * unit,
      width * unit,
      height * unit,
    );
  }
}

/** One rectangle for each run of equal tiles in a row, so that an SVG holds shapes. */
function drawRuns(sheet: Sheet, { colours, shadeOf }: TileLayer): void {
  const { pen, grid, left, top, unit, firstColumn, endColumn } = sheet;
  const boxes = colours.map((): number[] => []);
  for (let row = sheet.firstRow; row < sheet.endRow; row++) {
    const y = snap(top + row * unit, sheet);
    const height = snap(top + (row + 1) * unit, sheet) - y;
    let [runShade, runStart] = [DARK, 0];
    for (let column = firstColumn; column <= endColumn; column++) {
      const shade = column < endColumn ? shadeOf(row * grid.width + column) : DARK;
      if (shade === runShade) continue;
      const x = snap(left + column * unit, sheet);
      if (runShade !== DARK) boxes[runShade].push(runStart, y, x - runStart, height);
      runShade = shade;
      runStart = x;
    }
  }
  boxes.forEach((box, shade) => {
    pen.fillStyle = colours[shade];
    for (let at = 0; at < box.length; at += 4)
      pen.fillRect(box[at], box[at + 1], box[at + 2], box[at + 3]);
  });
}
