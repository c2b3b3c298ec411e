import { Suspense, type ReactNode } from 'react';
import { useWorkspace } from '../workspace/workspace.ts';
import { Guard } from './Guard.tsx';
import { learnScript } from './laterScripts.ts';

interface LearnProps {
  part: 'LessonPanel' | 'LessonFigure';
}

/** One half of the shown day's lesson, once that has been fetched. */
export function Learn({ part }: LearnProps): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  return (
    <Guard key={day}>
      <Suspense>
        <LoadedPart part={part} />
      </Suspense>
    </Guard>
  );
}

function LoadedPart({ part }: LearnProps): ReactNode {
  const Part = learnScript.use()[part];
  return <Part />;
}
