import { rgb } from 'd3-color';
import { strokeLines, type Pen } from '../../../ui/canvas/pen.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { clamp, progress } from '../../../ui/helpers/maths.ts';
import { drawHalo } from './halo.ts';
import { snap, type Plot } from './plot.ts';
import { FAINT } from '../../../core/beams/weights.ts';

/** Straight stretches of light that look alike. */
export interface Rays {
  /** `x1, y1, x2, y2` for each, in the view. */
  ends: number[];
  colour: string;
  /** From `FAINT` to `BOLD`. */
  weight: number;
  opacity?: number;
}

/** By weight: width as a share of the usual, opacity, and strength in the halo. */
const WIDTHS = [0.7, 0.8, 1, 1.6];
const OPACITIES = [0.4, 0.62, 0.92, 1];
const GLOWS = [0, 0, 0.6, 1];

export function rayWidth(plot: Plot, weight: number): number {
  const usual = Math.min(plot.unit * 0.24, 0.9 + plot.unit * 0.04);
  return Math.max(1 / plot.scale, snap(usual * WIDTHS[weight], plot));
}

/** Draws rays so that they add up where they cross, inside a glow. It heeds the pen's alpha. */
export function drawLight(plot: Plot, bundles: Rays[]): void {
  const { pen, look, unit } = plot;
  if (bundles.length === 0) return;
  const strength = pen.globalAlpha;
  // Under about four pixels a tile, beams lie so close that they would add up to plain white.
  const room = 0.55 + 0.45 * progress(unit * plot.scale, 2.4, 4.6);
  // Close in, beams are few and far apart, so even a faint one has room to glow.
  const closeness = progress(unit, 9, 30);
  const glowOf = ({ weight, opacity = 1 }: Rays): number =>
    opacity ** 1.5 *
    Math.min(1, unit / 5) *
    (GLOWS[weight] + (1 - GLOWS[weight]) * closeness * 0.6);
  pen.save();
  if (plot.vector) drawFlatHalo(plot, bundles, glowOf);
  else
    drawHalo(plot, (small, cell) => {
      for (const rays of bundles.filter((each) => glowOf(each) > 0.08)) {
        small.globalAlpha = glowOf(rays);
        fillRays(small, rays.ends, rays.colour, cell, (position) => position);
      }
    });
  // In an SVG beams do not add up, and on paper pale ones vanish, so there the faint get more.
  const evenness = plot.vector ? 0.4 : (look.blend === 'lighter' ? 1 : 0.7) - closeness / 2;
  for (const rays of bundles.toSorted((a, b) => a.weight - b.weight)) {
    const { ends, colour, weight, opacity = 1 } = rays;
    const width = rayWidth(plot, weight);
    // The faint are many and go first, where plain drawing looks the same at half the cost.
    pen.globalCompositeOperation = weight === FAINT ? 'source-over' : look.blend;
    pen.globalAlpha = strength * room * opacity * OPACITIES[weight] ** evenness;
    drawRays(plot, ends, colour, width);
    // Light that is wide enough is white at its heart.
    if (look.blend !== 'lighter' || colour === look.hot || width * plot.scale < 3) continue;
    pen.globalAlpha *= 0.6;
    drawRays(plot, ends, look.hot, heartOf(plot, width));
  }
  pen.restore();
}

/** About a third of a width, with as many whole pixels on either side of it. */
function heartOf(plot: Plot, width: number): number {
  return width - 2 * Math.max(1 / plot.scale, snap(width / 3.2, plot));
}

/** Rays with sharp edges. */
export function drawRays(plot: Plot, ends: number[], colour: string, width: number): void {
  plot.pen.lineCap = 'butt';
  if (plot.vector) strokeLines(plot.pen, ends.map(rounded), colour, width);
  else fillRays(plot.pen, ends, colour, width, (position) => snap(position, plot));
}

/** Keeps an SVG short. */
function rounded(position: number): number {
  return Math.round(position * 10) / 10;
}

/** Rectangles cost far less than a path, and unlike its parts they add up where they overlap. */
function fillRays(
  pen: Pen,
  ends: number[],
  colour: string,
  width: number,
  place: (position: number) => number,
): void {
  pen.fillStyle = colour;
  for (let at = 0; at < ends.length; at += 4) {
    const [x1, y1, x2, y2] = [ends[at], ends[at + 1], ends[at + 2], ends[at + 3]];
    if (y1 === y2) pen.fillRect(place(x1), place(y1 - width / 2), place(x2) - place(x1), width);
    else if (x1 === x2)
      pen.fillRect(place(x1 - width / 2), place(y1), width, place(y2) - place(y1));
    else strokeLines(pen, [x1, y1, x2, y2], colour, width);
  }
}

/** An SVG stays all shapes, so its glow is wider and fainter lines. */
function drawFlatHalo(plot: Plot, bundles: Rays[], glowOf: (rays: Rays) => number): void {
  const strength = plot.pen.globalAlpha * plot.look.halo;
  const reach = clamp(plot.unit * 0.2, 3, 12);
  for (const spread of [3, 1.9, 1]) {
    for (const rays of bundles.filter((each) => glowOf(each) > 0.1 * spread)) {
      plot.pen.globalAlpha = (strength * glowOf(rays) * 0.26) / spread;
      drawRays(plot, rays.ends, rays.colour, rayWidth(plot, rays.weight) + reach * spread * 0.7);
    }
  }
}

export interface Spark extends ViewPoint {
  radius: number;
  opacity: number;
}

/** Soft spots of light. */
export function drawSparks({ pen, look }: Plot, sparks: Spark[], colour: string): void {
  if (sparks.length === 0) return;
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  const { r, g, b } = rgb(colour);
  for (const out of [0, 0.12, 0.25, 0.45, 0.7, 1])
    gradient.addColorStop(out, `rgba(${r},${g},${b},${((1 - out) ** 3).toFixed(3)})`);
  for (const { x, y, radius, opacity } of sparks) {
    pen.save();
    pen.globalCompositeOperation = look.blend;
    pen.globalAlpha *= opacity * Math.sqrt(look.halo);
    pen.fillStyle = gradient;
    pen.translate(x, y);
    pen.scale(radius, radius);
    pen.fillRect(-1, -1, 2, 2);
    pen.restore();
  }
}
