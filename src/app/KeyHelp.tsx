import { Keyboard, X } from 'lucide-react';
import { Fragment, Suspense, useRef, type ReactNode } from 'react';
import { useWorkspace } from '../workspace/workspace.ts';
import { IconButton } from '../ui/controls/Button.tsx';
import type { KeyHelp as Key } from '../ui/dayViews.ts';
import { useShortcut } from '../ui/controls/useShortcut.ts';
import { useDayViews } from './dayViews.ts';
import { Guard } from './Guard.tsx';

const PAGE_KEYS: Key[] = [
  ['Ctrl+V', 'Paste an input, wherever you are'],
  ['Ctrl+Z', 'Undo'],
  ['Ctrl+Shift+Z', 'Redo'],
  ['K', 'Play or pause'],
  ['Comma, Full stop', 'Step back, step forward'],
  ['?', 'Show this list'],
];

export function KeyHelp(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = (): void => dialog.current?.showModal();
  useShortcut('?', open);
  return (
    <>
      <IconButton icon={Keyboard} label="Keys" aria-keyshortcuts="?" onClick={open} />
      <dialog ref={dialog} className="floating" aria-label="Keys" closedby="any">
        <div className="flow">
          <div className="row spread">
            <h2>Anywhere (⌘ for Ctrl on a Mac)</h2>
            <IconButton icon={X} label="Close" onClick={() => dialog.current?.close()} />
          </div>
          <KeyList keys={PAGE_KEYS} />
          <h2>In the picture</h2>
          <Guard>
            <Suspense>
              <DayKeys />
            </Suspense>
          </Guard>
        </div>
      </dialog>
    </>
  );
}

function DayKeys(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  return <KeyList keys={useDayViews(day).keys} />;
}

function KeyList({ keys }: { keys: Key[] }): ReactNode {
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
