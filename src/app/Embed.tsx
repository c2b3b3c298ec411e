import type { ReactNode } from 'react';
import { describeInputError } from '../core/input/InputError.ts';
import { usePageView } from '../ui/page/pageView.ts';
import { useTheme } from '../ui/theme/useTheme.ts';
import { useShownDay } from '../workspace/workspace.ts';
import { Learn } from './Learn.tsx';
import { Stage } from './Stage.tsx';
import { Toast } from './Toast.tsx';

/** The picture alone, or with its lesson, for an iframe. */
export function Embed(): ReactNode {
  const problem = useShownDay((state) => state.draft?.problem);
  const isLesson = usePageView((page) => page.mode === 'learn');
  useTheme();
  const fullAddress = location.href.replace('#embed&', '#');
  return (
    <div className="embed">
      <Stage />
      {isLesson && (
        <aside className="panel" aria-label="Panel">
          <div className="mode-panel">
            <Learn part="LessonPanel" />
          </div>
        </aside>
      )}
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
