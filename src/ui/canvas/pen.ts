import type { ViewPoint } from './spaces.ts';

/** The part of a canvas context that also works when the picture is exported as SVG. */
export type Pen = Pick<
  CanvasRenderingContext2D,
  | 'save'
  | 'restore'
  | 'translate'
  | 'scale'
  | 'rotate'
  | 'beginPath'
  | 'closePath'
  | 'moveTo'
  | 'lineTo'
  | 'bezierCurveTo'
  | 'quadraticCurveTo'
  | 'arc'
  | 'rect'
  | 'roundRect'
  | 'fillRect'
  | 'strokeRect'
  | 'fillText'
  | 'measureText'
  | 'drawImage'
  | 'createLinearGradient'
  | 'createRadialGradient'
  | 'setLineDash'
  | 'fillStyle'
  | 'strokeStyle'
  | 'lineWidth'
  | 'lineCap'
  | 'lineJoin'
  | 'globalAlpha'
  | 'globalCompositeOperation'
  | 'font'
  | 'textAlign'
  | 'textBaseline'
  | 'imageSmoothingEnabled'
  | 'imageSmoothingQuality'
> & { fill(): void; stroke(): void; clip(): void };

/** In CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

export interface Surface extends Size {
  /** Device pixels per CSS pixel. The pen is already scaled by it. */
  scale: number;
}

export function font(pixels: number, weight = 500): string {
  return `${weight} ${pixels}px Inter, system-ui, sans-serif`;
}

/** Adds a circle to the path. */
export function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, Math.PI);
  pen.arc(x, y, radius, Math.PI, 2 * Math.PI);
}

/** Begins a path of one closed shape. */
export function polygon(pen: Pen, corners: ViewPoint[]): void {
  pen.beginPath();
  corners.forEach(({ x, y }, at) => (at === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y)));
  pen.closePath();
}

/** Begins a path of a star, with one point `turn` radians clockwise from straight up. */
export function star(
  pen: Pen,
  { x, y }: ViewPoint,
  {
    points,
    outer,
    inner,
    turn = 0,
  }: { points: number; outer: number; inner: number; turn?: number },
): void {
  const corners = Array.from({ length: 2 * points }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? inner : outer, turn + (corner * Math.PI) / points];
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
  polygon(pen, corners);
}

export function clipTo(pen: Pen, { x, y, width, height }: ViewPoint & Size): void {
  pen.beginPath();
  pen.rect(x, y, width, height);
  pen.clip();
}

/** Strokes straight lines, given as `x1, y1, x2, y2` one after the other. */
export function strokeLines(pen: Pen, ends: number[], colour: string, width: number): void {
  if (ends.length === 0) return;
  pen.beginPath();
  for (let at = 0; at < ends.length; at += 4) {
    pen.moveTo(ends[at], ends[at + 1]);
    pen.lineTo(ends[at + 2], ends[at + 3]);
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

/** iOS before 18 draws nothing on a canvas with more pixels than this. */
const MOST_CANVAS_PIXELS = 4096 * 4096;

/** The largest scale, up to the `wanted` one, at which every browser can make a canvas. */
export function safeScale({ width, height }: Size, wanted: number): number {
  return Math.min(wanted, Math.sqrt(MOST_CANVAS_PIXELS / ((width + 1) * (height + 1))));
}

/**
 * Sizes and clears a canvas, and gives a context that draws in CSS pixels. A canvas that always has a
 * `background` is opaque, which a browser puts on the screen faster.
 */
export function prepareCanvas(
  canvas: HTMLCanvasElement,
  surface: Surface,
  background?: string,
): CanvasRenderingContext2D {
  const width = Math.round(surface.width * surface.scale);
  const height = Math.round(surface.height * surface.scale);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d', { alpha: !background });
  if (!context) throw new Error('The browser could not make a canvas of this size.');
  // Back to the state that the last call saved, since Safari 16 has no `reset()`.
  context.restore();
  context.save();
  if (background) Object.assign(context, { fillStyle: background }).fillRect(0, 0, width, height);
  else context.clearRect(0, 0, width, height);
  context.scale(surface.scale, surface.scale);
  return context;
}
