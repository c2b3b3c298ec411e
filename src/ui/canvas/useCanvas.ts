import {
  useCallback,
  useEffect,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type RefObject,
} from 'react';
import { shallow } from 'zustand/shallow';
import { font, prepareCanvas, safeScale, type Pen, type Surface } from './pen.ts';

/** A store, or a part of one. */
export interface Watchable<State = unknown> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

type StatesOf<Stores extends readonly Watchable[]> = {
  -readonly [At in keyof Stores]: ReturnType<Stores[At]['getState']>;
};

/** The part of a store that `select` picks, to be watched by itself. */
export function partOf<State, Part>(
  store: Watchable<State>,
  select: (state: State) => Part,
): Watchable<Part> {
  return {
    getState: () => select(store.getState()),
    subscribe(listener) {
      let part = select(store.getState());
      return store.subscribe(() => {
        const before = part;
        part = select(store.getState());
        if (!shallow(part, before)) listener();
      });
    },
  };
}

/** Renders again only when the part that `select` picks has changed. */
export function useWatched<State, Part>(
  source: Watchable<State>,
  select: (state: State) => Part,
): Part {
  const subscribe = useCallback((listener: () => void) => source.subscribe(listener), [source]);
  return useSyncExternalStore(subscribe, () => select(source.getState()));
}

/** Calls `listener` on any change to any of the stores, until the returned function is called. */
export function watchAll(stores: readonly Watchable[], listener: () => void): () => void {
  const stops = stores.map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/**
 * Keeps a canvas, sized by CSS, sharp and painted. What changes every frame, such as the time or the
 * camera, comes from `stores`, whose states `paint` is given in order. It paints at most once a
 * frame: when `paint`, a store, its size or the screen's density changes, or `paint` returned true.
 */
export function useCanvas<const Stores extends readonly Watchable[] = []>(
  canvasRef: RefObject<HTMLCanvasElement | null>,
  paint: (pen: Pen, surface: Surface, ...states: StatesOf<Stores>) => boolean | void,
  stores?: Stores,
  background?: string,
): void {
  const latest = useRef({ paint, stores, background });
  const frame = useRef(0);

  const repaint = useCallback(
    function request() {
      frame.current ||= requestAnimationFrame(() => {
        frame.current = 0;
        const canvas = canvasRef.current;
        if (!canvas?.clientWidth || !canvas.clientHeight) return;
        const size = { width: canvas.clientWidth, height: canvas.clientHeight };
        const surface = { ...size, scale: safeScale(size, devicePixelRatio) };
        const states = (latest.current.stores ?? []).map((store) =>
          store.getState(),
        ) as StatesOf<Stores>;
        const pen = prepareCanvas(canvas, surface, latest.current.background);
        if (latest.current.paint(pen, surface, ...states)) request();
      });
    },
    [canvasRef],
  );

  useLayoutEffect(() => {
    latest.current = { paint, stores, background };
    return watchAll(stores ?? [], repaint);
  }, [paint, stores, background, repaint]);
  useLayoutEffect(repaint, [paint, background, repaint]);

  useEffect(() => {
    const mounted = new AbortController();
    const watchDensity = (): void => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener('change', watchDensity, { once: true, signal: mounted.signal });
      repaint();
    };
    watchDensity();
    document.fonts.load(font(12)).then(repaint, repaint);
    const observer = new ResizeObserver(repaint);
    if (canvasRef.current) observer.observe(canvasRef.current);
    return () => {
      mounted.abort();
      observer.disconnect();
    };
  }, [canvasRef, repaint]);
}
