import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/controls/Button.tsx';
import { Switch } from '../ui/controls/choices.tsx';
import { hideAnswers } from '../ui/page/hiddenAnswers.ts';
import { usePageView } from '../ui/page/pageView.ts';
import { usePalette } from '../ui/theme/palette.ts';
import { switchTheme } from '../ui/theme/useTheme.ts';
import { KeyHelp } from './KeyHelp.tsx';
import { ShareBar } from './share/ShareBar.tsx';

/** What every mode has: sharing, and the page's settings. */
export function Footer(): ReactNode {
  const hidden = usePageView((page) => page.hideAnswers);
  const isDark = usePalette((palette) => palette.scheme === 'dark');
  return (
    <div className="footer">
      <ShareBar />
      <div className="settings">
        <Switch label="Hide answers" checked={hidden} onChange={hideAnswers} />
        <IconButton
          icon={isDark ? Sun : Moon}
          label={isDark ? 'Light theme' : 'Dark theme'}
          onClick={switchTheme}
        />
        <KeyHelp />
      </div>
    </div>
  );
}
