import type { Trace } from '../../../core/beams/trace.ts';
import { memoLast } from '../../../ui/helpers/memo.ts';
import { progress } from '../../../ui/helpers/maths.ts';
import { mix } from '../../../ui/theme/ramp.ts';
import { DARK, type Colouring } from './colouring.ts';
import { HeatImage, pixelColours, type TileLayer } from './HeatImage.ts';
import type { Look } from './look.ts';
import { snap, type Plot } from './plot.ts';
import { WEIGHT_COUNT } from '../../../core/beams/weights.ts';

/** From far out, the front is the light that is at most this share of all the steps old. */
const FRONT_SHARE = 1 / 40;
/** By weight: a tile's opacity from far out, and how far its colour goes towards hot. */
const OPACITIES = [0.42, 0.95, 1, 1];
const HEATS = [0, 0, 0.25, 0.75];

/** A colouring at one moment, under the beams. `least` is how strongly any lit tile is filled. */
function nearLayer(colouring: Colouring, look: Look, time: number, least: number): TileLayer {
  return {
    colours: colouring.shadesIn(look).colours,
    opacityOf: (shade) => Math.max(least, colouring.fillOf?.(shade) ?? 0),
    shadeOf: (tile) => colouring.tileShade(tile, time),
  };
}

/** The colours at each weight, one after the other, and last the front's. */
function weightedColours(colouring: Colouring, look: Look): string[] {
  const { colours } = colouring.shadesIn(look);
  return [...HEATS.flatMap((heat) => colours.map((each) => mix(each, look.hot, heat))), look.hot];
}

/** A colouring at one moment, with no beams over it: the tiles show their weights and the front. */
function farLayer(colouring: Colouring, colours: string[], time: number, trace?: Trace): TileLayer {
  const { tileShade, weightOfTile, fillOf } = colouring;
  const count = (colours.length - 1) / WEIGHT_COUNT;
  const cooling = trace ? Math.min(trace.stepCount * FRONT_SHARE, trace.stepCount - 1 - time) : 0;
  const tileSteps = trace?.tileSteps ?? [];
  return {
    colours,
    // With lanes, a tile changes again when light comes back to it by another heading.
    moment:
      colouring.lanes || !trace
        ? undefined
        : { series: colours, tileSteps, changing: [time - cooling, time] },
    opacityOf: (shade) =>
      shade < count && !weightOfTile
        ? Math.min(1, 0.45 + (fillOf?.(shade) ?? 0.4))
        : (OPACITIES[Math.floor(shade / count)] ?? 1),
    shadeOf(tile): number {
      const shade = tileShade(tile, time);
      if (shade === DARK) return DARK;
      const weight = weightOfTile ? weightOfTile[tile] : 0;
      const age = cooling > 0 ? time - tileSteps[tile] : -1;
      if (age < 0 || age >= cooling) return shade + count * weight;
      // Hot light passes through the looks of the weights as it cools.
      const heat = Math.floor((WEIGHT_COUNT + 0.9) * (1 - age / cooling) ** 2);
      return heat === WEIGHT_COUNT ? count * heat : shade + count * Math.max(weight, heat);
    },
  };
}

/** About how many pixels the first, coarse image of a huge grid has. */
const COARSE_PIXELS = 600_000;
/** Browsers refuse a much longer canvas. */
const LONGEST_IMAGE = 8192;
/** How long a frame on screen may spend on that image, and on the sharp one that follows. */
const [COARSE_MILLISECONDS, SHARP_MILLISECONDS] = [50, 4];

/** Draws the tiles of one colouring after another. It keeps the images that far views need. */
export class LayerPainter {
  readonly #weightedColours = memoLast(weightedColours);
  readonly #farLayer = memoLast(farLayer);
  readonly #coarse = new HeatImage();
  readonly #sharp = new HeatImage();
  readonly #inView = document.createElement('canvas');

  /** Says whether the layer is complete. In a hurry, a huge one takes several frames. */
  draw(plot: Plot, colouring: Colouring, time: number, trace?: Trace): boolean {
    if (!plot.near) {
      const colours = this.#weightedColours(colouring, plot.look);
      return this.#drawWhole(plot, this.#farLayer(colouring, colours, time, trace));
    }
    // As beams grow too thin to see, their tiles take over.
    const least = 0.12 + 0.08 * progress(plot.unit * plot.scale, 4.6, 2.4);
    const layer = nearLayer(colouring, plot.look, time, least);
    if (plot.vector) drawRuns(plot, layer);
    else this.#drawInView(plot, layer);
    return true;
  }

  #drawWhole(plot: Plot, layer: TileLayer): boolean {
    const { pen, grid, left, top, unit, scale, hurried } = plot;
    const side = Math.max(grid.width, grid.height);
    const coarse = Math.max(
      Math.round(Math.sqrt((grid.width * grid.height) / COARSE_PIXELS)),
      Math.ceil(side / LONGEST_IMAGE),
    );
    const wantsSharp = coarse > 1 && coarse * unit * scale > 2 && side <= LONGEST_IMAGE;
    const sharp =
      wantsSharp && this.#sharp.update(layer, plot, 1, hurried ? SHARP_MILLISECONDS : Infinity);
    const complete =
      sharp || this.#coarse.update(layer, plot, coarse, hurried ? COARSE_MILLISECONDS : Infinity);
    const { canvas } = sharp ? this.#sharp : this.#coarse;
    // A grid of one row must not thin away to nothing.
    const [width, height] = [grid.width, grid.height].map((tiles) => Math.max(1, tiles * unit));
    pen.imageSmoothingEnabled = unit * scale < 2;
    pen.imageSmoothingQuality = sharp ? 'low' : 'medium';
    pen.drawImage(canvas, left, top, width, height);
    return complete && sharp === wantsSharp;
  }

  /** A pixel for each tile in view, enlarged, which is far quicker than a rectangle for each. */
  #drawInView(plot: Plot, layer: TileLayer): void {
    const { pen, grid, left, top, unit, firstRow, firstColumn } = plot;
    const [width, height] = [plot.endColumn - firstColumn, plot.endRow - firstRow];
    const image = new ImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const packed = pixelColours(layer);
    for (let row = 0, at = 0; row < height; row++) {
      const first = (firstRow + row) * grid.width + firstColumn;
      for (let column = 0; column < width; column++)
        pixels[at++] = packed[layer.shadeOf(first + column) - DARK];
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
function drawRuns(plot: Plot, { colours, opacityOf, shadeOf }: TileLayer): void {
  const { pen, grid, left, top, unit, firstColumn, endColumn } = plot;
  const boxes = colours.map((): number[] => []);
  for (let row = plot.firstRow; row < plot.endRow; row++) {
    const y = snap(top + row * unit, plot);
    const height = snap(top + (row + 1) * unit, plot) - y;
    let [runShade, runStart] = [DARK, 0];
    for (let column = firstColumn; column <= endColumn; column++) {
      const shade = column < endColumn ? shadeOf(row * grid.width + column) : DARK;
      if (shade === runShade) continue;
      const x = snap(left + column * unit, plot);
      if (runShade !== DARK) boxes[runShade].push(runStart, y, x - runStart, height);
      runShade = shade;
      runStart = x;
    }
  }
  boxes.forEach((box, shade) => {
    if (box.length === 0) return;
    pen.save();
    pen.globalAlpha *= opacityOf(shade);
    pen.fillStyle = colours[shade];
    pen.beginPath();
    for (let at = 0; at < box.length; at += 4)
      pen.rect(box[at], box[at + 1], box[at + 2], box[at + 3]);
    pen.fill();
    pen.restore();
  });
}
