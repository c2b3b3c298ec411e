import type { Part } from '../core/debug/mistake.ts';
import { clipTo, type Pen, type Size, type Surface } from '../ui/canvas/pen.ts';
import type { Frame, Overlay, Shot } from '../ui/canvas/picture.ts';
import type { Palette } from '../ui/theme/palette.ts';
import { drawCounter, drawTitles, type Titles } from './drawCaptions.ts';
import { drawLegend, legendHeight } from './drawLegend.ts';
import { fadeIntoBands } from './fade.ts';
import { layOut, type Box, type FrameLayout } from './layout.ts';

/** How a shot is framed and captioned. The preview and every file are drawn from one of these. */
export interface Composition extends Surface {
  palette: Palette;
  transparent: boolean;
  layout: FrameLayout;
  titles?: Titles;
  without?: Overlay[];
  /** As the picture says. */
  overflows?: boolean;
  /** The parts whose answers a counter must not show. */
  hiddenParts: Part[];
}

export interface Trimmings extends Omit<Composition, keyof Surface | 'layout'> {
  counter: boolean;
  legend: boolean;
  /** The subject's width over its height, if that is fixed. */
  aspect?: number;
}

/** Makes room for what `shot` has. For a clip that is its last, so that nothing moves from frame to frame. */
export function compose(shot: Shot, surface: Surface, trimmings: Trimmings): Composition {
  const { counter, legend, aspect, ...rest } = trimmings;
  const spec = legend ? shot.legend?.(rest.palette) : null;
  const layout = layOut(surface, {
    aspect,
    titles: rest.titles !== undefined,
    counter: counter && shot.counter !== undefined,
    legendHeight: spec ? (width) => legendHeight(spec, width) : undefined,
  });
  return { ...surface, ...rest, layout };
}

export function pixelSize({ width, height, scale }: Surface): Size {
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

export type DrawOptions = Pick<Frame, 'vector' | 'hurried' | 'breathe'>;

let drawing: Promise<unknown> = Promise.resolve();

/** One at a time, since a picture may have only one WebGL canvas to draw on. */
export function drawComposition(...inputs: Parameters<typeof drawNow>): Promise<void> {
  const drawn = drawing.then(() => drawNow(...inputs));
  drawing = drawn.catch(() => {});
  return drawn;
}

async function drawNow(
  pen: Pen,
  composition: Composition,
  shot: Shot,
  options: DrawOptions,
): Promise<void> {
  const { palette, layout, titles, scale, without, hiddenParts } = composition;
  const backdrop = composition.transparent ? undefined : palette.background;
  if (backdrop) {
    pen.fillStyle = backdrop;
    pen.fillRect(0, 0, composition.width, composition.height);
  }
  const { x, y, ...size } = onWholePixels(layout.subject, scale);
  pen.save();
  pen.translate(x, y);
  clipTo(pen, { x: 0, y: 0, ...size });
  await shot.draw(pen, { ...size, scale, palette, without, ...options });
  pen.restore();
  if (composition.overflows) fadeIntoBands(pen, { x, y, ...size }, layout, backdrop);

  const { counter } = shot;
  const legend = layout.legend && shot.legend?.(palette);
  if (titles && layout.titles) drawTitles(pen, titles, layout.titles, layout.style, palette);
  if (counter && layout.counter) {
    const isHidden = hiddenParts.some((part) => part === counter.reveals);
    drawCounter(pen, { ...counter, isHidden }, layout.counter, layout.style, palette);
  }
  if (legend && layout.legend) drawLegend(pen, legend, layout.legend, layout.style, palette);
}

/** An image drawn between pixels would be blurred. */
function onWholePixels({ x, y, width, height }: Box, scale: number): Box {
  const snap = (length: number): number => Math.round(length * scale) / scale;
  return { x: snap(x), y: snap(y), width: snap(width), height: snap(height) };
}
