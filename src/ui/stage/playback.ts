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
  /** Without one, it runs to the end at the timeline's own pace. */
  leg?: Leg;
}

/** A stretch of a timeline, forwards or backwards. */
export interface Leg {
  until: number;
  stepsPerSecond: number;
}

export const usePlayback = create<Playback>(() => ({ running: null, starts: 0, speed: 1 }));

/** Plays on from the clock's position, or from the start if it is at the end. */
export function play(clock: Clock, leg?: Leg): void {
  if (clock.getState().time === null) clock.setState({ time: 0 });
  usePlayback.setState(({ starts }) => ({ running: clock, starts: starts + 1, leg }));
}

/** Plays from one time to another, or jumps there for those who prefer no motion. */
export function playBetween(clock: Clock, from: number, until: number, seconds: number): void {
  const jumps = from === until || prefersReducedMotion();
  clock.setState({ time: jumps ? until : from });
  if (jumps) pause();
  else play(clock, { until, stepsPerSecond: Math.abs(until - from) / seconds });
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
  if (usePlayback.getState().running) usePlayback.setState({ running: null });
}

export function chooseSpeed(speed: number): void {
  usePlayback.setState({ speed });
}

/**
 * Moves a clock of `length` steps on every frame, and calls `onStop` at the leg's end, or as soon as
 * anyone else moves it. The function returned stops it where it is.
 */
export function runClock(
  clock: Clock,
  length: number,
  { until, stepsPerSecond }: Leg,
  onStop: () => void,
): () => void {
  let { time } = clock.getState();
  let before: number | undefined;
  let frame = requestAnimationFrame(function advance(now) {
    if (time === null || clock.getState().time !== time) return onStop();
    const reach = ((now - (before ?? now)) / 1000) * stepsPerSecond;
    const hasArrived = Math.abs(until - time) <= reach;
    time = hasArrived ? until : time + Math.sign(until - time) * reach;
    if (!(time < length) && (hasArrived || until >= length)) time = null;
    before = now;
    clock.setState({ time });
    if (hasArrived) onStop();
    else frame = requestAnimationFrame(advance);
  });
  return () => cancelAnimationFrame(frame);
}
