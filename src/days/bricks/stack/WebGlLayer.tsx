import { Suspense, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Button } from '../../../ui/controls/Button.tsx';
import { onDemand } from '../../../ui/onDemand.ts';
import type { DirectorProps } from './gl/Director.tsx';

/** three is most of the page's script, and only the stack needs it. */
export const threeScript = onDemand(() => import('./gl/StackCanvas.tsx'));

/** The bricks, or else the reason why they cannot be drawn. */
export function WebGlLayer(props: DirectorProps): ReactNode {
  const notDownloaded = (
    <Trouble what="The 3D view could not be downloaded. Check your connection.">
      <Button onClick={() => location.reload()}>Reload the page</Button>
    </Trouble>
  );
  return (
    <ErrorBoundary fallback={notDownloaded}>
      <Suspense>
        <Downloaded {...props} />
      </Suspense>
    </ErrorBoundary>
  );
}

function Downloaded(props: DirectorProps): ReactNode {
  const { StackCanvas } = threeScript.use();
  const [isLost, setLost] = useState(false);
  const [attempt, setAttempt] = useState(0);
  const startAgain = (): void => {
    setLost(false);
    setAttempt((count) => count + 1);
  };
  const noWebGl = (
    <Trouble what="The 3D view could not start. It needs WebGL, which this browser may lack or block." />
  );
  return (
    <ErrorBoundary key={attempt} fallback={noWebGl}>
      <StackCanvas {...props} onLost={() => setLost(true)} onRestored={startAgain} />
      {isLost && (
        <Trouble what="The browser took the WebGL context away from the 3D view.">
          <Button onClick={startAgain}>Draw it again</Button>
        </Trouble>
      )}
    </ErrorBoundary>
  );
}

function Trouble({ what, children }: { what: string; children?: ReactNode }): ReactNode {
  return (
    <div className="fill stack-trouble">
      <div className="floating flow" role="status">
        <p>{what}</p>
        <p className="muted">The answers, the support graph and the table still work.</p>
        {children}
      </div>
    </div>
  );
}
