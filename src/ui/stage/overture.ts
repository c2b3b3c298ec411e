import { useEffect } from 'react';
import { create } from 'zustand';
import { prefersReducedMotion } from '../theme/motion.ts';
import { runClock, type Clock } from './playback.ts';

const SECONDS = 4;
const ACTIONS = [
  'pointerdown',
  'click',
  'keydown',
  'wheel',
  'paste',
  'input',
  'drop',
  'hashchange',
  'pagehide',
];

/** The overture is the sample playing once, by itself, on a first visit. */
const useOvertureIsDue = create(() => false);

function endOverture(): void {
  useOvertureIsDue.setState(false, true);
}

/** Has the next timeline on screen play the overture, unless the user acts first. */
export function cueOverture(): void {
  if (prefersReducedMotion()) return;
  useOvertureIsDue.setState(true, true);
  for (const action of ACTIONS)
    addEventListener(action, endOverture, { capture: true, once: true });
}

export function useOverture(clock: Clock, length: number): void {
  const due = useOvertureIsDue();
  useEffect(() => {
    if (!due || !useOvertureIsDue.getState()) return undefined;
    clock.setState({ time: 0 });
    const whole = { until: length, stepsPerSecond: length / SECONDS };
    const stopClock = runClock(clock, length, whole, endOverture);
    const finish = (): void => {
      unsubscribe();
      stopClock();
      clock.setState({ time: null });
    };
    // It ends before the action that ended it is handled, which may well set the time itself.
    const unsubscribe = useOvertureIsDue.subscribe(finish);
    return () => {
      if (useOvertureIsDue.getState()) finish();
    };
  }, [due, clock, length]);
}
