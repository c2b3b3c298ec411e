import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { useShownDay } from '../workspace/workspace.ts';

/** Keeps a fault in one part, such as a script that did not load, from blanking the page. */
export function Guard({ children }: { children: ReactNode }): ReactNode {
  const solved = useShownDay((state) => state.solved);
  return (
    <ErrorBoundary FallbackComponent={Fault} resetKeys={[solved]}>
      {children}
    </ErrorBoundary>
  );
}

function Fault({ error }: FallbackProps): ReactNode {
  return (
    <p className="card muted">This part could not be shown. Reloading may help. {String(error)}</p>
  );
}
