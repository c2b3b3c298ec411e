import { memo, Suspense, useDeferredValue, type ReactNode } from 'react';
import type { Day } from '../core/days.ts';
import { useWorkspace } from '../workspace/workspace.ts';
import { useDayViews } from './dayViews.ts';
import { FaultBoundary } from './FaultBoundary.tsx';

interface DayPartProps {
  part: 'Stage' | 'Details';
}

/** One of the shown day's components, once the day has a result. The shell's renders pass it by. */
export const DayPart = memo(function DayPart({ part }: DayPartProps): ReactNode {
  // Deferred, so that the answers do not wait for another day's views to mount.
  const day = useDeferredValue(useWorkspace((workspace) => workspace.day));
  const hasResult = useWorkspace(({ days }) => days[day].solved !== undefined);
  return (
    <FaultBoundary key={day}>
      <Suspense>{hasResult && <LoadedPart day={day} part={part} />}</Suspense>
    </FaultBoundary>
  );
});

function LoadedPart({ day, part }: DayPartProps & { day: Day }): ReactNode {
  const Part = useDayViews(day)[part];
  return <Part />;
}
