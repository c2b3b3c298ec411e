import { Download, Link } from 'lucide-react';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { makeLink } from '../../workspace/links.ts';
import { isCurrent, useShownDay } from '../../workspace/workspace.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { copyAddress } from '../../ui/page/copyAddress.ts';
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
    <div className="share">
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
      <Button icon={Link} disabled={!current} onClick={() => copyAddress(makeLink(), 'Link')}>
        Copy link
      </Button>
    </div>
  );
}
