import { useCallback, useEffect, useLayoutEffect, useRef, type RefObject } from 'react';
import type { StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import { prepareCanvas, type Pen, type Surface } from './pen.ts';

export interface Watchable {
  subscribe(listener: () => void): () => void;
}

/** The part of a store that `select` picks, to be watched by itself. */
export function partOf<State>(
  store: StoreApi<State>,
  select: (state: State) => unknown[],
): Watchable {
  return {
    subscribe: (listener) =>
      store.subscribe((state, before) => shallow(select(state), select(before)) || listener()),
  };
}

/** Calls `listener` on any change to any of the stores, until the returned function is called. */
export function watchAll(stores: Watchable[], listener: () => void): () => void {
  const stops = stores.map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/**
 * Keeps a canvas, sized by CSS, sharp and painted. It paints at most once a frame: when `paint`,
 * one of the `stores`, its size or the screen's density changes, or `paint` returned true.
 */
export function useCanvas(
  canvasRef: RefObject<HTMLCanvasElement | null>,
  paint: (pen: Pen, surface: Surface) => boolean | void,
  stores: Watchable[],
): void {
  const latestPaint = useRef(paint);
  const frame = useRef(0);

  const repaint = useCallback(
    function request() {
      frame.current ||= requestAnimationFrame(() => {
        frame.current = 0;
        const canvas = canvasRef.current;
        if (!canvas?.clientWidth || !canvas.clientHeight) return;
        const { clientWidth: width, clientHeight: height } = canvas;
        const surface = { width, height, scale: devicePixelRatio };
        if (latestPaint.current(prepareCanvas(canvas, surface), surface)) request();
      });
    },
    [canvasRef],
  );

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

  useEffect(() => watchAll(stores, repaint), [stores, repaint]);
}
