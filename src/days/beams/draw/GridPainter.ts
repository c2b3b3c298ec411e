import { progress } from '../../../ui/maths.ts';
import { BAR_GAP, longestBar, STAR_ROOM } from './camera.ts';
import type { Scene } from './scene.ts';
import { drawBeamLines } from './beamLines.ts';
import { drawBars } from './entryBars.ts';
import { drawEnds, drawPath, frameTile } from './marks.ts';
import { drawMirrors } from './mirrors.ts';
import { drawNumbers, drawTileLines } from './rulers.ts';
import type { Sheet } from './sheet.ts';
import { LayerPainter } from './tileLayer.ts';

/** Between these many pixels a tile, the heatmap fades to a glow under the beams' lines. */
const [HEAT_UNIT, GLOW_UNIT] = [4, 14];

/** Draws the grid, for the screen and for exports. */
export class GridPainter {
  readonly #heat = new LayerPainter();
  readonly #loops = new LayerPainter();

  /** Says whether the picture is complete. On screen, a huge one takes several frames. */
  draw(sheet: Sheet, scene: Scene, onScreen = false): boolean {
    const { pen, palette, grid, left, top, unit, near } = sheet;
    const { trace, colouring, loops, selectedTile } = scene;
    pen.fillStyle = palette.floor;
    pen.fillRect(left, top, grid.width * unit, grid.height * unit);

    const closeness = near ? progress(unit, HEAT_UNIT, GLOW_UNIT) : 0;
    const tileStrength = near ? (colouring.solid ? 0.85 : 0.44) * (1 - closeness / 2) : 1;
    // Beams step back for a path, and for loops until there is room for both.
    const beamStrength =
      scene.path.length > 0 && !colouring.solid ? 0.4 : loops ? 0.2 + 0.8 * closeness : 1;
    pen.save();
    pen.globalAlpha = tileStrength * (loops ? 0.3 : beamStrength);
    const heat = this.#heat.layerOf(colouring, trace, Math.floor(scene.time), palette.text);
    let complete = this.#heat.draw(sheet, heat, onScreen);
    if (loops) {
      pen.globalAlpha = 0.9 - 0.56 * closeness;
      const layer = this.#loops.layerOf(loops, trace, Infinity, palette.text);
      complete = this.#loops.draw(sheet, layer, onScreen) && complete;
    }
    pen.globalAlpha = 1;
    drawTileLines(sheet);
    pen.globalAlpha = beamStrength;
    if (near) drawBeamLines(sheet, scene);
    pen.restore();

    drawPath(sheet, scene);
    if (near) drawMirrors(sheet, scene);
    drawEnds(sheet, scene);
    drawBars(sheet, scene);
    if (selectedTile) frameTile(sheet, selectedTile);
    drawNumbers(sheet, BAR_GAP + longestBar(sheet) + STAR_ROOM);
    return complete;
  }
}
