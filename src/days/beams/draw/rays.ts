import { BACKSLASH_MIRROR, SLASH_MIRROR } from '../../../core/beams/grid.ts';
import {
  beamOf,
  COLUMN_STEP,
  directionOfBeam,
  exitsOf,
  ROW_STEP,
  strideOf,
  tileOfBeam,
} from '../../../core/beams/rules.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { DARK, type Colouring } from './colouring.ts';
import type { Rays } from './light.ts';
import { arrowhead, beamPoint, forEachTile, type Plot } from './plot.ts';
import { WEIGHT_COUNT } from '../../../core/beams/weights.ts';

/** In tiles: how far a lane lies from the middle. */
const LANE = 0.1;

/** The beams in view as rays. A beam runs from the middle of the tile before to that of its own. */
export function raysOf(plot: Plot, colouring: Colouring, time: number): Rays[] {
  const { colours } = colouring.shadesIn(plot.look);
  const endsOfStyle: number[][] = [];
  const add = (style: number, from: ViewPoint, to: ViewPoint): void =>
    void (endsOfStyle[style] ??= []).push(from.x, from.y, to.x, to.y);
  for (let direction = 0; direction < 4; direction++)
    collectRuns(plot, colouring, time, direction, add);
  return endsOfStyle.flatMap((ends, style) => ({
    ends,
    colour: colours[Math.floor(style / WEIGHT_COUNT)],
    weight: style % WEIGHT_COUNT,
  }));
}

/** Joins neighbouring beams of one direction and style, which is a shade and a weight. */
function collectRuns(
  plot: Plot,
  { beamShade, beamWeight, lanes }: Colouring,
  time: number,
  direction: number,
  add: (style: number, from: ViewPoint, to: ViewPoint) => void,
): void {
  const { grid, firstRow, endRow, firstColumn, endColumn } = plot;
  const across = ROW_STEP[direction] === 0;
  const [lineCount, lineLength] = across
    ? [endRow - firstRow, endColumn - firstColumn]
    : [endColumn - firstColumn, endRow - firstRow];
  const stride = strideOf(direction, grid.width);
  const corner =
    stride > 0 ? firstRow * grid.width + firstColumn : (endRow - 1) * grid.width + endColumn - 1;
  const lineStride = Math.sign(stride) * (across ? grid.width : 1);
  const pointOf = lanes ? lanePoint : beamPoint;
  const styleOf = (beam: number): number => {
    const shade = beamShade(beam, time);
    return shade === DARK ? DARK : shade * WEIGHT_COUNT + beamWeight(beam, shade);
  };

  for (let line = 0; line < lineCount; line++) {
    const first = beamOf(corner + line * lineStride, direction);
    const last = first + (lineLength - 1) * stride * 4;
    let [runStyle, runStart] = [DARK, first];
    for (let along = 0, beam = first; along <= lineLength; along++, beam += stride * 4) {
      const style = along < lineLength ? styleOf(beam) : DARK;
      if (style === runStyle) continue;
      if (runStyle !== DARK) {
        // The first tile of a line is on the border, or else out of sight.
        const from =
          runStart === first ? pointOf(plot, first, -0.5) : pointOf(plot, runStart - stride * 4);
        add(runStyle, from, pointOf(plot, beam - stride * 4));
      }
      runStyle = style;
      runStart = beam;
    }
    for (let into = 0; into < 4; into++) {
      const leaves = exitsOf(grid.tiles[tileOfBeam(last)], into) & (1 << direction);
      const style = leaves ? styleOf(beamOf(tileOfBeam(last), into)) : DARK;
      if (style === DARK) continue;
      add(
        lanes ? direction * WEIGHT_COUNT + (style % WEIGHT_COUNT) : style,
        pointOf(plot, last),
        pointOf(plot, last, 0.5),
      );
      break;
    }
  }
}

/** `beamPoint` in a beam's lane. The lanes are so placed that each meets the next on a mirror. */
function lanePoint(plot: Plot, beam: number, ahead = 0): ViewPoint {
  const direction = directionOfBeam(beam);
  const aside = (ROW_STEP[direction] + COLUMN_STEP[direction]) * Math.max(LANE * plot.unit, 0.9);
  const kind = ahead === 0 ? plot.grid.tiles[tileOfBeam(beam)] : undefined;
  const along = kind === BACKSLASH_MIRROR ? aside : kind === SLASH_MIRROR ? -aside : 0;
  const { x, y } = beamPoint(plot, beam, ahead);
  return ROW_STEP[direction] === 0
    ? { x: x + along, y: y + aside }
    : { x: x + aside, y: y + along };
}

/** Lines along beams that follow one another from the border, as `x1, y1, x2, y2` each. */
export function linesAlong(plot: Plot, path: ArrayLike<number>): number[] {
  const ends: number[] = [];
  if (path.length === 0) return ends;
  let from = beamPoint(plot, path[0], -0.5);
  // Far out, bends smaller than a pixel are left out.
  const stride = Math.ceil(1 / plot.unit);
  for (let step = (path.length - 1) % stride; step < path.length; step += stride) {
    const goesStraightOn =
      step + 1 < path.length && directionOfBeam(path[step + 1]) === directionOfBeam(path[step]);
    if (stride === 1 && goesStraightOn) continue;
    const to = beamPoint(plot, path[step]);
    ends.push(from.x, from.y, to.x, to.y);
    from = to;
  }
  return ends;
}

/** An arrowhead where each beam comes into its tile. */
export function drawArrows(plot: Plot, colouring: Colouring, time: number): void {
  const { pen, unit, look } = plot;
  const beamsOfShade: number[][] = [];
  forEachTile(plot, (tile) => {
    for (let beam = beamOf(tile, 0); beam < beamOf(tile + 1, 0); beam++) {
      const shade = colouring.beamShade(beam, time);
      if (shade !== DARK) (beamsOfShade[shade] ??= []).push(beam);
    }
  });
  const { colours } = colouring.shadesIn(look);
  const pointOf = colouring.lanes ? lanePoint : beamPoint;
  const length = 3.5 + unit * 0.13;
  beamsOfShade.forEach((beams, shade) => {
    pen.beginPath();
    for (const beam of beams)
      arrowhead(pen, pointOf(plot, beam, length / unit - 0.48), directionOfBeam(beam), length);
    pen.fillStyle = colours[shade];
    pen.fill();
  });
}
