import { useCallback, useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import { prepareCanvas, type Pen, type Surface } from './pen.ts';

/**
 * Keeps a canvas, sized by CSS, sharp and painted. It paints at most once a frame: when `paint`,
 * its size or the screen's density changes, and when the returned function is called.
 */
export function useCanvas(
  canvasRef: RefObject<HTMLCanvasElement | null>,
  paint: (pen: Pen, surface: Surface) => void,
): () => void {
  const latestPaint = useRef(paint);
  const frame = useRef(0);

  const repaint = useCallback(() => {
    frame.current ||= requestAnimationFrame(() => {
      frame.current = 0;
      const canvas = canvasRef.current;
      if (!canvas?.clientWidth || !canvas.clientHeight) return;
      const { clientWidth: width, clientHeight: height } = canvas;
      const surface = { width, height, scale: devicePixelRatio };
      latestPaint.current(prepareCanvas(canvas, surface), surface);
    });
  }, [canvasRef]);

  useLayoutEffect(() => {
    latestPaint.current = paint;
    repaint();
  }, [paint, repaint]);

  useEffect(() => {
    const mounted = new AbortController();
    const watchDensity = (): void => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener('change', watchDensity, { once: true, signal: mounted.signal });
      repaint();
    };
    watchDensity();
    document.fonts.addEventListener('loadingdone', repaint, { signal: mounted.signal });
    const observer = new ResizeObserver(repaint);
    if (canvasRef.current) observer.observe(canvasRef.current);
    return () => {
      mounted.abort();
      observer.disconnect();
    };
  }, [canvasRef, repaint]);

  return repaint;
}
