import { Suspense, type ReactNode } from 'react';
import { useShownDay } from '../state/workspace.ts';
import { useDayViews } from './dayViews.ts';
import { Guard } from './Guard.tsx';

interface DayPartProps {
  part: 'Stage' | 'Details' | 'HowItWorks';
}

/** One of the shown day's components, once the day has a result. */
export function DayPart({ part }: DayPartProps): ReactNode {
  const hasResult = useShownDay((state) => state.solved !== undefined);
  return (
    <Guard>
      <Suspense>{hasResult && <LoadedPart part={part} />}</Suspense>
    </Guard>
  );
}

function LoadedPart({ part }: DayPartProps): ReactNode {
  const Part = useDayViews()[part];
  return <Part />;
}
