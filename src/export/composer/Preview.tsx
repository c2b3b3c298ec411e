import { Pause, Play } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { prepareCanvas } from '../../ui/canvas/pen.ts';
import type { Shot } from '../../ui/canvas/picture.ts';
import { IconButton } from '../../ui/controls/Button.tsx';
import { prefersReducedMotion } from '../../ui/theme/motion.ts';
import { nextTask } from '../../worker/nextTask.ts';
import { tellFailure } from '../../workspace/messages.ts';
import { drawComposition, type Composition } from '../composition.ts';
import type { Film } from '../film.ts';

interface PreviewProps {
  composition: Composition;
  still: Shot;
  film?: Film;
  /** While a file is being made, which needs all the time there is. */
  frozen: boolean;
}

export function Preview({ composition, still, film, frozen }: PreviewProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  /** The share of the film at which it stands still, or `null` while it plays. */
  const [pausedAt, setPausedAt] = useState(prefersReducedMotion() ? 1 : null);

  useEffect(() => {
    if (frozen) return undefined;
    const stop = new AbortController();
    const show = (shot: Shot, hurried: boolean): Promise<void> =>
      showOn(canvas.current!, composition, shot, hurried, stop.signal);
    const run = async (): Promise<void> => {
      if (film && pausedAt === null) return play(film, slider.current!, (shot) => show(shot, true));
      const shot = film?.shotAt(film.seconds * (pausedAt ?? 1)) ?? still;
      await show(shot, true);
      await show(shot, false);
    };
    run().catch((error: unknown) => stop.signal.aborted || tellFailure(error));
    return () => stop.abort();
  }, [composition, still, film, pausedAt, frozen]);

  return (
    <div className="composer-preview">
      <div data-transparent={composition.transparent || undefined}>
        <canvas ref={canvas} role="img" aria-label="Preview" />
      </div>
      {film && (
        <p className="row">
          <IconButton
            icon={pausedAt === null ? Pause : Play}
            label={pausedAt === null ? 'Pause the preview' : 'Play the preview'}
            onClick={() => setPausedAt(pausedAt === null ? slider.current!.valueAsNumber : null)}
          />
          <input
            ref={slider}
            type="range"
            aria-label="Preview position"
            max={1}
            step={0.005}
            defaultValue={pausedAt ?? 0}
            onChange={({ target }) => setPausedAt(target.valueAsNumber)}
          />
        </p>
      )}
    </div>
  );
}

/** Goes round from the slider's position, and moves it along, until `show` throws. */
async function play(
  film: Film,
  slider: HTMLInputElement,
  show: (shot: Shot) => Promise<void>,
): Promise<never> {
  const start = performance.now() / 1000 - slider.valueAsNumber * film.seconds;
  for (;;) {
    const second = (performance.now() / 1000 - start) % film.seconds;
    await show(film.shotAt(second));
    slider.value = String(second / film.seconds);
    await new Promise(requestAnimationFrame);
  }
}

/** Draws aside first, so that a picture made in pieces appears whole. */
async function showOn(
  canvas: HTMLCanvasElement,
  composition: Composition,
  shot: Shot,
  hurried: boolean,
  signal: AbortSignal,
): Promise<void> {
  const breathe = async (): Promise<void> => {
    await nextTask();
    signal.throwIfAborted();
  };
  await breathe();
  const { width, height } = composition;
  const room = canvas.parentElement!;
  const fit = Math.min(room.clientWidth / width, room.clientHeight / height);
  const surface = { width, height, scale: Math.min(composition.scale, fit * devicePixelRatio) };
  const aside = document.createElement('canvas');
  const pen = prepareCanvas(aside, surface);
  await drawComposition(pen, { ...composition, ...surface }, shot, { hurried, breathe });
  signal.throwIfAborted();
  canvas.style.width = `${fit * width}px`;
  prepareCanvas(canvas, surface).drawImage(aside, 0, 0, width, height);
}
