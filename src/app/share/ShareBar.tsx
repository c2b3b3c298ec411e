import { flushSync } from 'react-dom';
import { Download, Link } from 'lucide-react';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import type { ExportMenuProps } from '../../export/menu/ExportMenu.tsx';
import { ExportProgress } from '../../export/menu/ExportProgress.tsx';
import { useShownPicture } from '../../ui/canvas/picture.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { onDemand } from '../../ui/helpers/onDemand.ts';
import { copyAddress } from '../../ui/page/copyAddress.ts';
import { pause } from '../../ui/stage/playback.ts';
import { makeLink } from '../../workspace/links.ts';
import { isCurrent, useShownDay, useWorkspace } from '../../workspace/workspace.ts';
import { aboutDay, useDayViews } from '../dayViews.ts';
import { FaultBoundary } from '../FaultBoundary.tsx';
import { exportScript } from '../laterScripts.ts';
import './share.css';

const composerScript = onDemand(() => import('../../export/composer/Composer.tsx'));

function Menu(props: Omit<ExportMenuProps, 'dataFiles'>): ReactNode {
  const { ExportMenu } = exportScript.use();
  const { dataFiles } = useDayViews(useWorkspace(({ day }) => day));
  return <ExportMenu {...props} dataFiles={dataFiles} />;
}

function ComposerDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { Composer } = composerScript.use();
  const day = useWorkspace((workspace) => workspace.day);
  const picture = useShownPicture();
  const { puzzleName } = aboutDay(day);
  return (
    picture && <Composer picture={picture} day={day} puzzleName={puzzleName} onClose={onClose} />
  );
}

export function ShareBar(): ReactNode {
  const current = useShownDay(isCurrent);
  const exportButton = useRef<HTMLButtonElement>(null);
  const [opened, setOpened] = useState<'menu' | 'composer'>();
  // The menu item that had the focus is gone by the time a dialog gives it back.
  const refocus = (): void => exportButton.current?.focus();

  function openMenu(): void {
    pause();
    composerScript.prefetch();
    setOpened('menu');
  }

  function closeComposer(): void {
    flushSync(() => setOpened(undefined));
    refocus();
  }

  return (
    <div className="share">
      <Button
        ref={exportButton}
        icon={Download}
        disabled={!current}
        aria-haspopup="menu"
        aria-expanded={opened === 'menu'}
        onClick={openMenu}
      >
        Export
      </Button>
      <FaultBoundary>
        <Suspense>
          {opened === 'menu' && (
            <Menu
              trigger={exportButton}
              onCompose={() => setOpened('composer')}
              onClose={() => setOpened((now) => (now === 'menu' ? undefined : now))}
            />
          )}
          {opened === 'composer' && <ComposerDialog onClose={closeComposer} />}
        </Suspense>
      </FaultBoundary>
      <ExportProgress onClosed={() => opened || refocus()} />
      <Button icon={Link} disabled={!current} onClick={() => copyAddress(makeLink(), 'Link')}>
        Copy link
      </Button>
    </div>
  );
}
