import { Pause, Play, StepBack, StepForward, X } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { stepAt } from '../../workspace/viewFields.ts';
import { IconButton } from '../controls/Button.tsx';
import { Select } from '../controls/choices.tsx';
import { useShortcut } from '../controls/useShortcut.ts';
import { useOverture } from './overture.ts';
import { chooseSpeed, pause, play, runClock, usePlayback, type Clock } from './playback.ts';

interface TimelineProps {
  /** It must be the same object on every render, and the one given to `play`. */
  clock: Clock;
  /** In steps. */
  length: number;
  /** How long it plays at normal speed. */
  seconds: number;
  /** The position in words, such as "step 12 of 840". */
  describe: (step: number) => string;
  /** Names a play other than the usual one, such as "Sweep", which `onClose` leaves. */
  title?: string;
  onClose?: () => void;
  /** More controls. */
  children?: ReactNode;
}

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((value) => ({ value, label: `${value}×` }));

export function Timeline(props: TimelineProps): ReactNode {
  const { clock, length, seconds, describe, title, onClose, children } = props;
  const { running, starts, speed, leg } = usePlayback();
  const playing = running === clock;
  const slider = useRef<HTMLInputElement>(null);
  const caption = useRef<HTMLSpanElement>(null);

  // The position changes every frame, so it goes to the elements without a render.
  useEffect(() => {
    const showPosition = (): void => {
      if (!slider.current || !caption.current) return;
      const step = Math.floor(stepAt(clock.getState().time, length));
      const words = describe(step);
      if (slider.current.valueAsNumber !== step) slider.current.valueAsNumber = step;
      slider.current.style.setProperty('--filled', String(step / (length || 1)));
      if (caption.current.textContent !== words)
        slider.current.ariaValueText = caption.current.textContent = words;
    };
    showPosition();
    return clock.subscribe(showPosition);
  }, [clock, length, describe]);

  useEffect(() => {
    if (!playing) return undefined;
    const { until, stepsPerSecond } = leg ?? { until: length, stepsPerSecond: length / seconds };
    return runClock(clock, length, { until, stepsPerSecond: stepsPerSecond * speed }, pause);
  }, [playing, starts, leg, speed, clock, length, seconds]);
  useOverture(clock, length);

  const position = (): number => stepAt(clock.getState().time, length);
  const seek = (step: number): void => {
    pause();
    clock.setState({ time: step < length ? Math.max(step, 0) : null });
  };
  const stepBack = (): void => seek(Math.ceil(position()) - 1);
  const stepForward = (): void => seek(Math.floor(position()) + 1);
  const toggle = (): void => {
    if (playing) return pause();
    if (position() === length) seek(0);
    play(clock);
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
      <div className="timeline-track">
        <input
          ref={slider}
          type="range"
          aria-label="Timeline"
          max={length}
          // React's `onChange` would skip a move back to the last value that it saw itself.
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <p className="timeline-caption" aria-hidden>
          {title && <b>{title} </b>}
          <span ref={caption} />
        </p>
      </div>
      {children}
      <Select label="Speed" options={SPEEDS} value={speed} onChange={chooseSpeed} />
      {onClose && <IconButton icon={X} label={`Close ${title}`} onClick={onClose} />}
    </div>
  );
}
