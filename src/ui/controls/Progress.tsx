import type { ReactNode } from 'react';
import { Button } from './Button.tsx';

interface ProgressProps {
  label: string;
  /** From 0 to 1, where it is known. */
  value?: number;
  onCancel: () => void;
}

/** It fades in after a moment, so that quick work does not flicker. */
export function Progress({ label, value, onCancel }: ProgressProps): ReactNode {
  return (
    <div className="progress">
      <label>
        {label}…
        <progress value={value} />
      </label>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
