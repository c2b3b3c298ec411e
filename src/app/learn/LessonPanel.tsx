import { ArrowLeft, ArrowRight, Presentation, X } from 'lucide-react';
import { useRef, type CSSProperties, type ReactNode } from 'react';
import { Button, IconButton } from '../../ui/controls/Button.tsx';
import { Switch } from '../../ui/controls/choices.tsx';
import { useShortcut } from '../../ui/controls/useShortcut.ts';
import type { LessonStep } from '../../ui/lesson/lesson.ts';
import { present, showMode, showStep, tryOnOwnInput, usePageView } from '../../ui/page/pageView.ts';
import { isEmbedded } from '../../workspace/links.ts';
import './learn.css';
import { MoreBelow } from './MoreBelow.tsx';
import { useLesson } from './useLesson.ts';

export function LessonPanel(): ReactNode {
  const { day, lesson, at, props, refusal } = useLesson();
  const { id, title, Text, Question, Controls } = lesson.steps[at];
  const ownInput = usePageView((page) => page.ownInput);
  const box = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  // Done before the step changes, since afterwards it would force a layout.
  const scrollToTop = (): void => box.current!.closest('.panel')!.scrollTo({ top: 0 });
  const goTo = (place: number): void => {
    const step = lesson.steps[place] as LessonStep | undefined;
    if (!step) return;
    scrollToTop();
    showStep(day, step.id);
  };
  const setPresenting = (on: boolean): void => {
    // The button that was pressed is about to go.
    box.current!.querySelector<HTMLElement>('.step-bar [data-look=primary]')!.focus();
    scrollToTop();
    present(on);
  };
  return (
    <div ref={box} className="lesson">
      <StepBar steps={lesson.steps} at={at} goTo={goTo} onStop={() => setPresenting(false)}>
        <MoreBelow end={end} />
      </StepBar>
      <div className="lesson-text flow" role="status" aria-label="Lesson step">
        <h2>{title}</h2>
        <Text {...props} />
      </div>
      <div className="lesson-controls flow" key={`${id}/${props.own?.document.provenance.id}`}>
        {Question && <Question {...props} />}
        {Controls && <Controls {...props} />}
      </div>
      <div ref={end} className="step-end" />
      {!isEmbedded && (
        <div className="lesson-options">
          {at === lesson.steps.length - 1 && (
            <Button onClick={() => showMode('explore')}>Go on to Explore</Button>
          )}
          <div className="row spread">
            <Switch label="Try it on my input" checked={ownInput} onChange={tryOnOwnInput} />
            <Button look="quiet" icon={Presentation} onClick={() => setPresenting(true)}>
              Present
            </Button>
          </div>
          {refusal && (
            <p className="muted small" role="status">
              {refusal}
            </p>
          )}
        </div>
      )}
    </div>
  );
}

interface StepBarProps {
  steps: LessonStep[];
  at: number;
  goTo: (place: number) => void;
  /** Stops presenting. */
  onStop: () => void;
  children: ReactNode;
}

function StepBar({ steps, at, goTo, onStop, children }: StepBarProps): ReactNode {
  const presenting = usePageView((page) => page.presenting) && !isEmbedded;
  const back = (): void => goTo(at - 1);
  const next = (): void => goTo(at + 1);
  useShortcut('arrowleft', back);
  useShortcut('arrowright', next);
  return (
    <nav
      className="step-bar"
      aria-label="Lesson"
      style={{ '--done': (at + 1) / steps.length } as CSSProperties}
    >
      <div className="step-choice">
        <select
          aria-label="Go to step"
          value={at}
          onChange={({ target }) => goTo(target.selectedIndex)}
        >
          {steps.map(({ id, title }, place) => (
            <option key={id} value={place}>
              {place + 1}. {title}
            </option>
          ))}
        </select>
        <span aria-hidden>
          <span className="lesson-name">How it works · </span>
          {at + 1} of {steps.length}
        </span>
      </div>
      {children}
      {/* With `disabled`, the last press would leave the keyboard nowhere. */}
      <Button look="quiet" icon={ArrowLeft} aria-disabled={at === 0} onClick={back}>
        Back
      </Button>
      <Button
        look="primary"
        icon={ArrowRight}
        aria-disabled={at === steps.length - 1}
        onClick={next}
      >
        Next
      </Button>
      {presenting && <Presenting back={back} next={next} stop={onStop} />}
    </nav>
  );
}

function Presenting({ back, next, stop }: Record<'back' | 'next' | 'stop', () => void>): ReactNode {
  // A presenter's clicker sends these two.
  useShortcut('pageup', back);
  useShortcut('pagedown', next);
  useShortcut('escape', stop);
  return <IconButton icon={X} label="Stop presenting" onClick={stop} />;
}
