import type { ReactNode } from 'react';
import { DAYS } from '../core/days.ts';
import { Segmented } from '../ui/controls/choices.tsx';
import { showDay } from '../workspace/opening.ts';
import { useWorkspace } from '../workspace/workspace.ts';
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
    </header>
  );
}
