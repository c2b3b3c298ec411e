import { EMPTY, VERTICAL_SPLITTER } from '../../../core/beams/grid.ts';
import { polygon, strokeLines } from '../../../ui/canvas/pen.ts';
import { progress } from '../../../ui/helpers/maths.ts';
import { drawSparks } from './light.ts';
import { forEachTile, tileMiddle, type Plot } from './plot.ts';

/** By kind: the angle of a piece's line, clockwise from east. */
const ANGLES = [0, -1, 1, 2, 0].map((eighths) => (eighths * Math.PI) / 4);
/** From this many pixels a tile, a piece is an object instead of a line. */
const SOLID_UNIT = 19;
/** In tiles. */
const REACH = 0.42;

/** Mirrors and splitters: bright where `isStruck`, and dim elsewhere. */
export function drawPieces(plot: Plot, isStruck: (tile: number) => boolean): void {
  const [struck, idle]: number[][] = [[], []];
  forEachTile(plot, (tile) => {
    if (plot.grid.tiles[tile] !== EMPTY) (isStruck(tile) ? struck : idle).push(tile);
  });
  plot.pen.save();
  if (plot.unit < SOLID_UNIT) {
    drawAsLines(plot, idle, plot.look.pieces.idle);
    drawAsLines(plot, struck, plot.look.pieces.struck);
  } else {
    drawGlows(plot, struck);
    drawAsObjects(plot, struck);
    plot.pen.globalAlpha *= 0.42;
    drawAsObjects(plot, idle);
  }
  plot.pen.restore();
}

/** Seen from very close, a piece that light strikes shines. */
function drawGlows(plot: Plot, tiles: number[]): void {
  const { look, unit } = plot;
  const opacity = 0.5 * look.halo ** 2 * progress(unit, 36, 52);
  if (opacity === 0) return;
  const sparks = tiles.map((tile) => ({
    ...tileMiddle(plot, tile),
    radius: unit * 0.8,
    opacity,
  }));
  drawSparks(plot, sparks, look.pieces.glass[1]);
}

function drawAsLines(plot: Plot, tiles: number[], colour: string): void {
  const { pen, grid, unit } = plot;
  const ends: number[] = [];
  for (const tile of tiles) {
    const { x, y } = tileMiddle(plot, tile);
    const angle = ANGLES[grid.tiles[tile]];
    const [dx, dy] = [Math.cos(angle) * REACH * unit, Math.sin(angle) * REACH * unit];
    ends.push(x - dx, y - dy, x + dx, y + dy);
  }
  pen.lineCap = 'butt';
  // Browsers draw a line of at most one device pixel several times faster than a wider one.
  const width = Math.min(unit * 0.2, 0.7 + unit * 0.07);
  strokeLines(
    pen,
    ends,
    colour,
    width * plot.scale < 1.4 ? Math.min(width, 1 / plot.scale) : width,
  );
}

/** A mirror is a pane silvered on both sides. A splitter is a prism with two pointed ends. */
function drawAsObjects(plot: Plot, tiles: number[]): void {
  const { pen, look, grid, unit } = plot;
  const { silver, glass } = look.pieces;
  const reach = REACH * unit;
  const half = 0.8 + unit * 0.04;
  const sheen = pen.createLinearGradient(-reach, 0, reach, 0);
  silver.forEach((colour, at) => sheen.addColorStop(at / (silver.length - 1), colour));
  for (const tile of tiles) {
    const { x, y } = tileMiddle(plot, tile);
    pen.save();
    pen.translate(x, y);
    pen.rotate(ANGLES[grid.tiles[tile]]);
    if (grid.tiles[tile] < VERTICAL_SPLITTER) {
      pen.fillStyle = look.floor;
      pen.fillRect(-reach - 1, -half - 1, 2 * reach + 2, 2 * half + 2);
      pen.fillStyle = sheen;
      pen.fillRect(-reach, -half, 2 * reach, 2 * half);
      pen.fillStyle = 'rgba(255,255,255,0.45)';
      pen.fillRect(-reach, -half, 2 * reach, half * 0.6);
    } else {
      glass.forEach((colour, side) => {
        const flat = (side ? 1.6 : -1.6) * half;
        polygon(pen, [
          { x: -reach, y: 0 },
          { x: -reach * 0.35, y: flat },
          { x: reach * 0.35, y: flat },
          { x: reach, y: 0 },
        ]);
        pen.fillStyle = colour;
        pen.fill();
      });
    }
    pen.restore();
  }
}
