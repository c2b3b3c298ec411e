import { Download, Link } from 'lucide-react';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { makeLink } from '../../workspace/links.ts';
import { isCurrent, useShownDay } from '../../workspace/workspace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { copyText } from '../../ui/controls/clipboard.ts';
import { Guard } from '../Guard.tsx';
import { exportScript } from '../laterScripts.ts';
import type { ExportMenuProps } from '../../export/menu/ExportMenu.tsx';
import { ExportProgress } from '../../export/menu/ExportProgress.tsx';
import './share.css';

function Menu(props: ExportMenuProps): ReactNode {
  const { ExportMenu } = exportScript.use();
  return <ExportMenu {...props} />;
}

export function ShareBar(): ReactNode {
  const current = useShownDay(isCurrent);
  const exportButton = useRef<HTMLButtonElement>(null);
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <footer className="share">
      <ExportProgress />
      <Button
        ref={exportButton}
        icon={Download}
        disabled={!current}
        aria-haspopup="menu"
        aria-expanded={menuOpen}
        onClick={() => setMenuOpen(true)}
      >
        Export
      </Button>
      <Guard>
        <Suspense>
          {menuOpen && <Menu trigger={exportButton} onClose={() => setMenuOpen(false)} />}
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
