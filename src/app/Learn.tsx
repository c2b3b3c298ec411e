import { Suspense, type ReactNode } from 'react';
import { useWorkspace } from '../workspace/workspace.ts';
import { FaultBoundary } from './FaultBoundary.tsx';
import { learnScript } from './laterScripts.ts';

interface LearnProps {
  part: 'LessonPanel' | 'LessonFigure';
}

/** One half of the shown day's lesson, once that has been fetched. */
export function Learn({ part }: LearnProps): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  return (
    <FaultBoundary key={day}>
      <Suspense>
        <LoadedPart part={part} />
      </Suspense>
    </FaultBoundary>
  );
}

function LoadedPart({ part }: LearnProps): ReactNode {
  const Part = learnScript.use()[part];
  return <Part />;
}
