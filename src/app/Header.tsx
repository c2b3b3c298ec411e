import type { ReactNode } from 'react';
import { DAYS } from '../core/days.ts';
import { describeInputError } from '../core/input/InputError.ts';
import { Button } from '../ui/controls/Button.tsx';
import { showMode, usePageView } from '../ui/page/pageView.ts';
import { Segmented } from '../ui/controls/choices.tsx';
import { showDay } from '../workspace/opening.ts';
import { useShownDay, useWorkspace } from '../workspace/workspace.ts';
import { Answers } from './Answers.tsx';
import { aboutDay } from './dayViews.ts';
import { DoubtNote } from './input/DoubtNote.tsx';

const DAY_OPTIONS = DAYS.map((day) => ({
  value: day,
  name: `Day ${day} · ${aboutDay(day).name}`,
  label: (
    <span>
      <span className="when-roomy">Day </span>
      {day}
      <span className="when-roomy"> · {aboutDay(day).name}</span>
    </span>
  ),
}));

export function Header(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  return (
    <header className="top">
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        <span>Beams &amp; Bricks</span>
      </h1>
      <div className="days">
        <Segmented label="Day" options={DAY_OPTIONS} value={day} onChange={showDay} />
      </div>
      <Answers />
      <DoubtNote />
      <ProblemNote />
    </header>
  );
}

/** Says why the answers are blank, in the modes that do not show the input. */
function ProblemNote(): ReactNode {
  const problem = useShownDay((state) => state.draft?.problem);
  const showsInput = usePageView((page) => page.mode === 'explore');
  if (!problem || showsInput) return null;
  return (
    <div className="problem-note small">
      <p role="alert">{describeInputError(problem)}</p>
      <Button onClick={() => showMode('explore')}>Show the input</Button>
    </div>
  );
}
