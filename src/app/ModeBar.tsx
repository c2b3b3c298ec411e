import { ChevronDown, ChevronUp, Redo2, Undo2 } from 'lucide-react';
import { useRef, type TouchEvent, type ReactNode } from 'react';
import { IconButton } from '../ui/controls/Button.tsx';
import { TabList } from '../ui/controls/Tabs.tsx';
import { useShortcut } from '../ui/controls/useShortcut.ts';
import { showMode, usePageView } from '../ui/page/pageView.ts';
import { stepSheet, useSheet } from '../ui/page/sheet.ts';
import { redo, undo } from '../workspace/editing.ts';
import { useShownDay } from '../workspace/workspace.ts';

const MODES = [
  { value: 'explore', label: 'Explore' },
  { value: 'learn', label: 'Learn' },
  { value: 'debug', label: 'Debug' },
] as const;

const SWIPE_PIXELS = 24;

/** The tabs of the three modes. On a phone it is also the sheet's handle. */
export function ModeBar(): ReactNode {
  const mode = usePageView((page) => page.mode);
  const pressedAt = useRef(0);
  const endSwipe = ({ changedTouches }: TouchEvent): void => {
    const rise = pressedAt.current - changedTouches[0].clientY;
    if (Math.abs(rise) > SWIPE_PIXELS) stepSheet(Math.sign(rise));
  };
  return (
    <div
      className="mode-bar"
      onTouchStart={({ touches }) => (pressedAt.current = touches[0].clientY)}
      onTouchEnd={endSwipe}
    >
      <TabList label="Modes" options={MODES} value={mode} onChange={showMode} />
      <History />
      <SheetButtons />
    </div>
  );
}

function SheetButtons(): ReactNode {
  const height = useSheet();
  return (
    <div className="sheet-buttons">
      <IconButton
        icon={ChevronDown}
        label="Lower the panel"
        disabled={height === 'low'}
        onClick={() => stepSheet(-1)}
      />
      <IconButton
        icon={ChevronUp}
        label="Raise the panel"
        disabled={height === 'full'}
        onClick={() => stepSheet(1)}
      />
    </div>
  );
}

function History(): ReactNode {
  const canUndo = useShownDay((state) => state.undo.length > 0 || state.draft !== undefined);
  const canRedo = useShownDay((state) => state.redo.length > 0);
  useShortcut('mod+z', undo);
  useShortcut('mod+shift+z', redo);
  useShortcut('mod+y', redo);
  return (
    <>
      <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
    </>
  );
}
