import type { ReactNode } from 'react';
import { isCurrent, useWorkspace } from '../workspace/workspace.ts';
import { DayPart } from './DayPart.tsx';

/** Whether the picture shows an earlier input, with no newer result on its way. */
export function useIsOutdated(): boolean {
  return useWorkspace(
    ({ day, days, activity }) => !isCurrent(days[day]) && activity.state !== 'working',
  );
}

export function Stage(): ReactNode {
  const outdated = useIsOutdated();
  const hasResult = useWorkspace(({ day, days }) => days[day].solved !== undefined);
  const working = useWorkspace(({ activity }) => activity.state === 'working');
  return (
    <main className="stage" aria-busy={working}>
      <div className="stage-content" inert={outdated}>
        <DayPart part="Stage" />
      </div>
      {outdated && hasResult && (
        <p className="stage-note floating">This picture shows your previous input.</p>
      )}
    </main>
  );
}
