import type { Clip, Picture, Shot } from '../ui/canvas/picture.ts';

/** The last frame is held for this long, or for a fifth of a short clip. */
const HELD_SECONDS = 1.5;

/** A clip at a chosen length. */
export interface Film {
  /** With the held last frame. */
  seconds: number;
  /** When the picture stops changing. */
  movingSeconds: number;
  shotAt(second: number): Shot;
}

export function filmOf(picture: Pick<Picture, 'legend'>, clip: Clip, seconds: number): Film {
  const movingSeconds = seconds - (clip.seamless ? 0 : Math.min(HELD_SECONDS, seconds / 5));
  return {
    seconds,
    movingSeconds,
    shotAt: (second) => ({
      legend: (palette) => picture.legend(palette),
      ...clip.shotAt(Math.min(1, second / movingSeconds)),
    }),
  };
}

/** One picture of a film, shown from its `first` frame for `count` frames. */
export interface Exposure {
  first: number;
  count: number;
  second: number;
}

export function exposuresOf({ seconds, movingSeconds }: Film, framesPerSecond: number): Exposure[] {
  const frames = Math.round(seconds * framesPerSecond);
  // The last one drawn is safely past the end of the motion.
  const drawn = Math.min(frames, Math.round(movingSeconds * framesPerSecond) + 2);
  return Array.from({ length: drawn }, (_, first) => ({
    first,
    count: first === drawn - 1 ? frames - first : 1,
    second: (first * seconds) / frames,
  }));
}
