import type { Finish } from './look.ts';

/** How long the picture must have been still before a sketch is refined. */
export const REST_MILLISECONDS = 360;

/** In milliseconds, from the start of one frame to the next. */
const QUICK = 21;
const SLOW = 40;
const QUICK_FRAMES_TO_TRY = 6;
const SLOW_FRAMES_TO_GIVE_UP = 3;

/** Learns from the frames so far whether the full look can stay on while things move. */
export class Pace {
  look: Finish = 'sketch';
  #streak = 0;
  #hasGivenUp = false;

  note(milliseconds: number): void {
    const isSketch = this.look === 'sketch';
    const counts = isSketch ? milliseconds < QUICK : milliseconds > SLOW;
    this.#streak = counts && !this.#hasGivenUp ? this.#streak + 1 : 0;
    if (this.#streak < (isSketch ? QUICK_FRAMES_TO_TRY : SLOW_FRAMES_TO_GIVE_UP)) return;
    this.#streak = 0;
    this.#hasGivenUp = !isSketch;
    this.look = isSketch ? 'full' : 'sketch';
  }
}
