import { Suspense, use, type ComponentType, type ReactNode } from 'react';
import type { Day } from '../../core/days.ts';
import { Segmented } from '../../ui/controls/choices.tsx';
import { onDemand } from '../../ui/helpers/onDemand.ts';
import { useWorkspace } from '../../workspace/workspace.ts';
import { helpScripts } from './dayHelp.ts';
import './debug.css';
import { restoreDesks, showRoute, useRoute, type Route } from './desk.ts';
import { FromNumber } from './number/FromNumber.tsx';
import { FromOutput } from './output/FromOutput.tsx';

const ROUTES = [
  { value: 'program', label: 'My program' },
  { value: 'number', label: 'My number' },
  { value: 'output', label: 'My output' },
] as const;

/** It brings the editor, so unlike the rest of the panel it is not fetched ahead. */
const programScript = onDemand(() => import('./program/FromProgram.tsx'));

function Program({ day }: { day: Day }): ReactNode {
  const { FromProgram } = programScript.use();
  return <FromProgram day={day} />;
}

const PANELS: Record<Route, ComponentType<{ day: Day }>> = {
  program: Program,
  number: FromNumber,
  output: FromOutput,
};

export function DebugPanel(): ReactNode {
  helpScripts.use();
  use(restoreDesks());
  const day = useWorkspace((workspace) => workspace.day);
  const route = useRoute();
  const Panel = PANELS[route];
  return (
    <div className="debug flow">
      <Segmented label="Start from" options={ROUTES} value={route} onChange={showRoute} />
      <Suspense>
        <Panel key={day} day={day} />
      </Suspense>
    </div>
  );
}
