import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useShownDay } from '../state/workspace.ts';
import { useDayViews } from './dayViews.ts';

interface DayPartProps {
  part: 'Stage' | 'Details' | 'HowItWorks';
}

/** One of the shown day's components. A fault in it leaves the answers standing. */
export function DayPart({ part }: DayPartProps): ReactNode {
  const solved = useShownDay((state) => state.solved);
  return (
    <ErrorBoundary FallbackComponent={Fault} resetKeys={[solved]}>
      <Suspense>{solved && <LoadedPart part={part} />}</Suspense>
    </ErrorBoundary>
  );
}

function LoadedPart({ part }: DayPartProps): ReactNode {
  const Part = useDayViews()[part];
  return <Part />;
}

function Fault({ error }: FallbackProps): ReactNode {
  return (
    <p className="card muted">This part could not be shown. Reloading may help. {String(error)}</p>
  );
}
