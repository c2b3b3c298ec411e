import { useState, type ReactNode } from 'react';
import type { Part } from '../../core/debug/mistake.ts';
import { isCurrent, useShownDay, useWorkspace } from '../../workspace/workspace.ts';
import { Segmented } from '../../ui/controls/choices.tsx';
import './debug.css';
import { FromNumber } from './FromNumber.tsx';
import { FromOutput } from './FromOutput.tsx';
import { FromProgram } from './FromProgram.tsx';

const WAYS = [
  { value: 'number', label: 'My number' },
  { value: 'output', label: 'My output' },
  { value: 'program', label: 'My program' },
] as const;

export function DebugPanel(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const solved = useShownDay((state) =>
    isCurrent(state) && state.document?.text ? state.solved : undefined,
  );
  const [way, setWay] = useState<(typeof WAYS)[number]['value']>('number');
  const [part, setPart] = useState<Part>(1);
  // The other ways are hidden, not removed, so that what was typed and found in them stays.
  return (
    <div className="debug flow">
      <Segmented label="Start from" options={WAYS} value={way} onChange={setWay} />
      <div className="flow" hidden={way !== 'number'}>
        <FromNumber key={day} solved={solved} part={part} onPart={setPart} onNext={setWay} />
      </div>
      <div className="flow" hidden={way !== 'output'}>
        <FromOutput key={day} day={day} solved={solved} />
      </div>
      <div className="flow" hidden={way !== 'program'}>
        <FromProgram day={day} part={part} />
      </div>
      {!solved && way !== 'program' && <p className="muted">This needs a solved input above.</p>}
    </div>
  );
}
