import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { Button } from '../ui/controls/Button.tsx';
import { useShownDay } from '../workspace/workspace.ts';

/** Keeps a fault in one part, such as a script that did not load, from blanking the page. */
export function FaultBoundary({ children }: { children: ReactNode }): ReactNode {
  const solved = useShownDay((state) => state.solved);
  return (
    <ErrorBoundary FallbackComponent={Fault} resetKeys={[solved]}>
      {children}
    </ErrorBoundary>
  );
}

function Fault({ error }: FallbackProps): ReactNode {
  return (
    <div className="fault card flow">
      <p>This part could not be shown. Reloading may help.</p>
      <p className="muted small">{String(error)}</p>
      <ReloadButton />
    </div>
  );
}

export function ReloadButton(): ReactNode {
  return <Button onClick={() => location.reload()}>Reload</Button>;
}
