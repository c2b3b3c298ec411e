import type { Trace } from '../../core/beams/trace.ts';
import { DARK, isLit, type Colouring } from '../colouring.ts';
import type { HeatImage } from './HeatImage.ts';
import { snap, type Sheet } from './sheet.ts';

/** A colour for each tile. */
export interface TileLayer {
  colours: string[];
  shadeOf: (tile: number) => number;
}

/** The front is the part of the light that is at most this share of all the steps old. */
const FRONT_SHARE = 1 / 120;

/** A colouring at one moment. While the light moves, its front takes `frontColour`. */
export function layerOf(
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

/** Says whether the layer is complete: a huge one may need more time than the deadline leaves. */
export function drawLayer(
  sheet: Sheet,
  layer: TileLayer,
  image: HeatImage,
  deadline: number,
): boolean {
  if (sheet.near) {
    drawRuns(sheet, layer);
    return true;
  }
  const { pen, grid, left, top, unit, scale } = sheet;
  const complete = image.update(layer, grid, deadline);
  pen.imageSmoothingEnabled = unit * scale < 2;
  pen.imageSmoothingQuality = 'medium';
  // A grid of one row must not thin away to nothing.
  const [width, height] = [grid.width, grid.height].map((tiles) => Math.max(1, tiles * unit));
  pen.drawImage(image.canvas, left, top, width, height);
  return complete;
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
