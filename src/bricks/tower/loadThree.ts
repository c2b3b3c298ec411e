import type { BrickCanvas } from './BrickCanvas.tsx';

/** three is most of the page's script, and only the 3D view needs it. */
export async function loadThree(): Promise<{ default: typeof BrickCanvas }> {
  return { default: (await import('./BrickCanvas.tsx')).BrickCanvas };
}
