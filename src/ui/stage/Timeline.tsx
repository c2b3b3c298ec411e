import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { stepAt } from '../../workspace/viewFields.ts';
import { IconButton } from '../controls/Button.tsx';
import { Select } from '../controls/choices.tsx';
import type { TimelineSpan } from '../canvas/picture.ts';
import { useShortcut } from '../controls/useShortcut.ts';

/** A day's view store. A `time` of `null` is the end. */
interface TimeStore {
  getState(): { time: number | null };
  setState(change: { time: number | null }): void;
  subscribe(listener: () => void): () => void;
}

interface TimelineProps extends TimelineSpan {
  view: TimeStore;
  /** The position in words, such as "step 12 of 840". */
  describe: (step: number) => string;
  /** More controls. */
  children?: ReactNode;
}

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));

function timeIn(view: TimeStore, length: number): number {
  return stepAt(view.getState().time, length);
}

export function Timeline({ view, length, seconds, describe, children }: TimelineProps): ReactNode {
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const slider = useRef<HTMLInputElement>(null);
  const caption = useRef<HTMLSpanElement>(null);

  // The position changes every frame, so it goes to the elements without a render.
  useEffect(() => {
    const showPosition = (): void => {
      if (!slider.current || !caption.current) return;
      const step = Math.floor(timeIn(view, length));
      slider.current.valueAsNumber = step;
      slider.current.ariaValueText = caption.current.textContent = describe(step);
    };
    showPosition();
    return view.subscribe(showPosition);
  }, [view, length, describe]);

  useEffect(() => {
    if (!playing) return undefined;
    let { time } = view.getState();
    let before: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      // Whoever else moves the timeline takes it over.
      if (time === null || view.getState().time !== time) return setPlaying(false);
      time += ((now - (before ?? now)) / 1000) * speed * (length / seconds);
      if (!(time < length)) time = null;
      before = now;
      view.setState({ time });
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, view, length, seconds]);

  const seek = (step: number): void => {
    setPlaying(false);
    view.setState({ time: step < length ? Math.max(step, 0) : null });
  };
  const stepBack = (): void => seek(Math.ceil(timeIn(view, length)) - 1);
  const stepForward = (): void => seek(Math.floor(timeIn(view, length)) + 1);
  const toggle = (): void => {
    if (!playing && timeIn(view, length) === length) view.setState({ time: 0 });
    setPlaying(!playing);
  };
  useShortcut('k', toggle);
  useShortcut(',', stepBack);
  useShortcut('.', stepForward);

  return (
    <div className="timeline">
      <IconButton
        look="primary"
        icon={playing ? Pause : Play}
        label={playing ? 'Pause' : 'Play'}
        onClick={toggle}
      />
      <IconButton icon={StepBack} label="Step back" onClick={stepBack} />
      <IconButton icon={StepForward} label="Step forward" onClick={stepForward} />
      <input
        ref={slider}
        type="range"
        aria-label="Timeline"
        max={length}
        // React's `onChange` would skip a move back to the last value that it saw itself.
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span ref={caption} className="timeline-caption" aria-hidden />
      {children}
      <Select label="Speed" options={SPEEDS} value={speed} onChange={setSpeed} />
    </div>
  );
}
