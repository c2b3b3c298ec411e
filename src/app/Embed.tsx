import type { ReactNode } from 'react';
import { describeInputError } from '../core/input/InputError.ts';
import { useShownDay } from '../workspace/workspace.ts';
import { Stage } from './Stage.tsx';
import { Toast } from './Toast.tsx';

/** The picture alone, for an iframe. */
export function Embed(): ReactNode {
  const problem = useShownDay((state) => state.draft?.problem);
  const fullAddress = location.href.replace('#embed&', '#');
  return (
    <div className="embed">
      <Stage />
      <header className="small">
        <h1>
          <a href={fullAddress} target="_blank" rel="noreferrer">
            Open in Beams &amp; Bricks
          </a>
        </h1>
        {problem && <p role="alert">{describeInputError(problem)}</p>}
      </header>
      <Toast />
    </div>
  );
}
