import type { ReactNode } from 'react';
import { usePageView } from '../ui/page/pageView.ts';
import { useIsPhone, useSheet } from '../ui/page/sheet.ts';
import { useTheme } from '../ui/theme/useTheme.ts';
import { Header } from './Header.tsx';
import { DropTarget } from './input/DropTarget.tsx';
import { ModeBar } from './ModeBar.tsx';
import { Panel } from './Panel.tsx';
import { Stage } from './Stage.tsx';
import { Toast } from './Toast.tsx';
import { Welcome } from './Welcome.tsx';

export function App(): ReactNode {
  const mode = usePageView((page) => page.mode);
  const presenting = usePageView((page) => page.presenting) && mode === 'learn';
  const sheet = useSheet();
  const isPhone = useIsPhone();
  useTheme();
  return (
    <div
      className="app"
      data-mode={mode}
      data-sheet={sheet}
      data-presenting={presenting || undefined}
    >
      <Header />
      <aside className="side" aria-label="Panel">
        <ModeBar />
        <Panel />
      </aside>
      <Stage>{isPhone && mode === 'explore' && sheet === 'low' && <Welcome />}</Stage>
      <DropTarget />
      <Toast />
    </div>
  );
}
