import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.tsx';
import { isCurrent, useShownDay } from '../../workspace/workspace.ts';
import { MendButtons } from './MendButtons.tsx';
import './input.css';

/** Says that the answers beside it are for an input that looks damaged. */
export function DoubtNote(): ReactNode {
  const doubt = useShownDay((state) => (isCurrent(state) ? state.solved?.result.doubt : undefined));
  const id = useShownDay((state) => state.document?.provenance.id);
  const [keptId, keep] = useState<string>();
  if (!doubt || id === keptId) return null;
  return (
    <div className="doubt">
      <TriangleAlert size={15} aria-hidden />
      <p role="alert">{doubt.message}</p>
      <div className="mends">
        <MendButtons mends={doubt.mends} />
        <Button look="quiet" onClick={() => keep(id)}>
          Keep as is
        </Button>
      </div>
    </div>
  );
}
