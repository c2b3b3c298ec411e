import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.tsx';
import { showMode } from '../../ui/page/pageView.ts';
import { describeProvenance } from '../../workspace/opening.ts';
import { isVisiting, returnFromVisit } from '../../workspace/visiting.ts';
import { isUntouchedSample, useShownDay } from '../../workspace/workspace.ts';

/** Says which input is in the view, since its box is in Explore. */
export function InputLine(): ReactNode {
  const visiting = useShownDay(isVisiting);
  const provenance = useShownDay(({ document }) => document?.provenance);
  const hasProblem = useShownDay(({ draft }) => draft?.problem !== undefined);
  if (visiting) {
    return (
      <p className="input-line">
        <span className="muted">Showing a tiny input.</span>
        <Button look="link" icon={Undo2} onClick={returnFromVisit}>
          Back to my input
        </Button>
      </p>
    );
  }
  if (!provenance) return null;
  const [state, action] = hasProblem
    ? ['Your input cannot be read.', 'Mend it']
    : isUntouchedSample(provenance)
      ? ['The input is a sample.', 'Paste your own']
      : [`Input: ${describeProvenance(provenance)}`, 'Change'];
  return (
    <p className="input-line">
      <span className="muted">{state}</span>
      <Button look="link" onClick={() => showMode('explore')}>
        {action}
      </Button>
    </p>
  );
}
