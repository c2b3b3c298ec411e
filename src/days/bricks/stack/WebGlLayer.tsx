import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Button } from '../../../ui/controls/Button.tsx';
import { onDemand } from '../../../ui/helpers/onDemand.ts';
import type { DirectorProps } from './gl/Director.tsx';

/** three is most of the page's script, and only the stack needs it. */
export const threeScript = onDemand(() => import('./gl/StackCanvas.tsx'));

const TROUBLES = {
  download: 'The 3D view could not be downloaded. Check your connection.',
  start: 'The 3D view could not start. It needs WebGL, which this browser may lack or block.',
  lost: 'The browser took the WebGL context away from the 3D view.',
};

export type Trouble = keyof typeof TROUBLES;

interface WebGlLayerProps extends DirectorProps {
  onTrouble: (trouble: Trouble) => void;
  /** The browser has given a lost context back. */
  onRestored: () => void;
}

/** The bricks, once their script has come. */
export function WebGlLayer(props: WebGlLayerProps): ReactNode {
  return (
    <ErrorBoundary fallback={null} onError={() => props.onTrouble('download')}>
      <Suspense>
        <Downloaded {...props} />
      </Suspense>
    </ErrorBoundary>
  );
}

function Downloaded({ onTrouble, ...props }: WebGlLayerProps): ReactNode {
  const { StackCanvas } = threeScript.use();
  return (
    <ErrorBoundary fallback={null} onError={() => onTrouble('start')}>
      <StackCanvas {...props} onLost={() => onTrouble('lost')} />
    </ErrorBoundary>
  );
}

export function TroubleNote(props: { trouble: Trouble; onRetry: () => void }): ReactNode {
  const { trouble, onRetry } = props;
  return (
    <div className="fill stack-trouble">
      <div className="floating flow" role="status">
        <p>{TROUBLES[trouble]}</p>
        <p className="muted">The answers, the support graph and the table still work.</p>
        {trouble === 'lost' && <Button onClick={onRetry}>Draw it again</Button>}
        {/* A browser remembers a failed import until then. */}
        {trouble === 'download' && (
          <Button onClick={() => location.reload()}>Reload the page</Button>
        )}
      </div>
    </div>
  );
}
