import { create } from 'zustand';
import { moveSheet } from '../page/sheet.ts';
import { prefersReducedMotion } from '../theme/motion.ts';

/** Where a timeline keeps its position, in steps. A `time` of `null` is the end. */
export interface Clock {
  getState(): { time: number | null };
  setState(change: { time: number | null }): void;
  subscribe(listener: () => void): () => void;
}

interface Playback {
  /** The clock that runs while its `Timeline` is on screen. */
  running: Clock | null;
  /** Counts each `play`, so that a running clock goes on from wherever it has just been set. */
  starts: number;
  speed: number;
}

export const usePlayback = create<Playback>(() => ({ running: null, starts: 0, speed: 1 }));

/** Plays on from the clock's position, or from the start if it is at the end. */
export function play(clock: Clock): void {
  if (clock.getState().time === null) clock.setState({ time: 0 });
  usePlayback.setState(({ starts }) => ({ running: clock, starts: starts + 1 }));
}

/** Plays from the start, or shows the end to those who prefer no motion. */
export function replay(clock: Clock): void {
  clock.setState({ time: null });
  if (prefersReducedMotion()) pause();
  else play(clock);
}

/** `play`, for a button in the panel: a phone's sheet makes way for the timeline. */
export function playInView(clock: Clock): void {
  moveSheet('low');
  play(clock);
}

export function pause(): void {
  usePlayback.setState({ running: null });
}

export function chooseSpeed(speed: number): void {
  usePlayback.setState({ speed });
}

/**
 * Moves a clock on every frame, and calls `onStop` at the end, or as soon as anyone else moves it.
 * The function returned stops it where it is.
 */
export function runClock(
  clock: Clock,
  length: number,
  seconds: number,
  onStop: () => void,
): () => void {
  let { time } = clock.getState();
  let before: number | undefined;
  let frame = requestAnimationFrame(function advance(now) {
    if (time === null || clock.getState().time !== time) return onStop();
    time += ((now - (before ?? now)) / 1000) * (length / seconds);
    if (!(time < length)) time = null;
    before = now;
    clock.setState({ time });
    frame = requestAnimationFrame(advance);
  });
  return () => cancelAnimationFrame(frame);
}
