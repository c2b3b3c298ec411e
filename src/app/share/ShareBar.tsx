import { Download, Link } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { makeLink } from '../../state/links.ts';
import { isCurrent, useShownDay } from '../../state/workspace.ts';
import { Button } from '../../ui/Button.tsx';
import { copyText } from '../../ui/clipboard.ts';
import { useRunningExport } from '../../ui/export/job.ts';
import { Progress } from '../../ui/Progress.tsx';
import { Guard } from '../Guard.tsx';
import './share.css';

const ExportMenu = lazy(async () => ({ default: (await import('./ExportMenu.tsx')).ExportMenu }));

export function ShareBar(): ReactNode {
  const current = useShownDay(isCurrent);
  const running = useRunningExport();
  return (
    <footer className="share">
      {running && (
        <div className="activity floating">
          <Progress label={running.label} value={running.progress} onCancel={running.cancel} />
        </div>
      )}
      <Guard>
        <Suspense
          fallback={
            <Button icon={Download} disabled>
              Export
            </Button>
          }
        >
          <ExportMenu disabled={!current || running !== null} />
        </Suspense>
      </Guard>
      <Button
        icon={Link}
        disabled={!current}
        aria-describedby="link-note"
        onClick={() => void copyText(makeLink(), 'Link copied.')}
      >
        Copy link
      </Button>
      <p id="link-note" className="muted small">
        A link holds the input, and Advent of Code asks you not to publish yours. Samples are free
        to share.
      </p>
    </footer>
  );
}
