import { rgb } from 'd3-color';
import type { Pen } from '../ui/canvas/pen.ts';
import type { Box, FrameLayout } from './layout.ts';

const TOP_FADE = 56;
/** Short, since a subject's axes lie at its foot. */
const FOOT_FADE = 18;
const STOPS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** Softens the edges at which bands of captions cut `subject` off. Without a backdrop it fades to nothing. */
export function fadeIntoBands(
  pen: Pen,
  subject: Box,
  layout: FrameLayout,
  backdrop?: string,
): void {
  if (layout.style !== 'bands') return;
  const fade = (edge: number, depth: number): void => {
    const gradient = pen.createLinearGradient(0, edge, 0, edge + depth);
    for (const share of STOPS) {
      const colour = rgb(backdrop ?? 'black').copy({
        opacity: (1 + Math.cos(Math.PI * share)) / 2,
      });
      gradient.addColorStop(share, colour.formatRgb());
    }
    pen.fillStyle = gradient;
    pen.fillRect(subject.x, edge, subject.width, depth);
  };
  pen.save();
  if (!backdrop) pen.globalCompositeOperation = 'destination-out';
  if (layout.titles ?? layout.counter) fade(subject.y, TOP_FADE);
  if (layout.legend) fade(subject.y + subject.height, -FOOT_FADE);
  pen.restore();
}
