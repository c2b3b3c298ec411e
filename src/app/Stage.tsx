import type { ReactNode } from 'react';
import { usePageView } from '../ui/page/pageView.ts';
import { isCurrent, useWorkspace } from '../workspace/workspace.ts';
import { DayPart } from './DayPart.tsx';
import { Learn } from './Learn.tsx';

/** Whether the picture shows an earlier input, with no newer result on its way. */
export function useIsOutdated(): boolean {
  return useWorkspace(
    ({ day, days, activity }) => !isCurrent(days[day]) && activity.state !== 'working',
  );
}

/** The picture, under whatever `children` say of it. */
export function Stage({ children }: { children?: ReactNode }): ReactNode {
  const isLesson = usePageView((page) => page.mode === 'learn');
  const outdated = useIsOutdated() && !isLesson;
  const hasResult = useWorkspace(({ day, days }) => days[day].solved !== undefined);
  const working = useWorkspace(({ activity }) => activity.state === 'working') && !isLesson;
  return (
    <main className="stage" aria-busy={working}>
      {children}
      <div className="stage-content" inert={outdated}>
        {isLesson ? <Learn part="LessonFigure" /> : <DayPart part="Stage" />}
      </div>
      {outdated && hasResult && (
        <p className="stage-note floating">This picture shows your previous input.</p>
      )}
    </main>
  );
}
