import { Keyboard } from 'lucide-react';
import { Fragment, Suspense, useState, type ReactNode } from 'react';
import { useWorkspace } from '../workspace/workspace.ts';
import { IconButton } from '../ui/controls/Button.tsx';
import { Dialog } from '../ui/controls/Dialog.tsx';
import type { KeyMeaning } from '../ui/day/dayViews.ts';
import { useShortcut } from '../ui/controls/useShortcut.ts';
import { useDayViews } from './dayViews.ts';
import { FaultBoundary } from './FaultBoundary.tsx';

const PAGE_KEYS: KeyMeaning[] = [
  ['Ctrl+V', 'Paste an input, wherever you are'],
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Shift+Z', 'Redo'],
  ['K', 'Play or pause'],
  ['Comma, Full stop', 'Step back, step forward'],
  ['← →', 'In a lesson: back, next'],
  ['?', 'Show this list'],
];

export function KeyHelp(): ReactNode {
  const [open, setOpen] = useState(false);
  useShortcut('?', () => setOpen(true));
  return (
    <>
      <IconButton
        icon={Keyboard}
        label="Keys"
        aria-keyshortcuts="?"
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title="Keys" onClose={() => setOpen(false)}>
          <h3>Anywhere (⌘ for Ctrl on a Mac)</h3>
          <KeyList keys={PAGE_KEYS} />
          <h3>In the picture</h3>
          <FaultBoundary>
            <Suspense>
              <DayKeys />
            </Suspense>
          </FaultBoundary>
        </Dialog>
      )}
    </>
  );
}

function DayKeys(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  return <KeyList keys={useDayViews(day).keys} />;
}

function KeyList({ keys }: { keys: KeyMeaning[] }): ReactNode {
  return (
    <dl className="facts keys">
      {keys.map(([key, effect]) => (
        <Fragment key={key + effect}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{effect}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
