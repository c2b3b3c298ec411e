import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { showDay } from '../workspace/session.ts';
import { redo, undo } from '../workspace/editing.ts';
import { useShownDay, useWorkspace } from '../workspace/workspace.ts';
import { IconButton } from '../ui/controls/Button.tsx';
import { Segmented } from '../ui/controls/choices.tsx';
import { useShortcut } from '../ui/controls/useShortcut.ts';
import { KeyHelp } from './KeyHelp.tsx';

const DAYS = [
  { value: 16, label: 'Day 16 · Beams' },
  { value: 22, label: 'Day 22 · Bricks' },
] as const;

export function Header(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const canUndo = useShownDay((state) => state.undo.length > 0 || state.draft !== undefined);
  const canRedo = useShownDay((state) => state.redo.length > 0);
  useShortcut('mod+z', undo);
  useShortcut('mod+shift+z', redo);
  useShortcut('mod+y', redo);
  return (
    <div className="header">
      <h1>
        <img src="icon.svg" alt="" width={24} height={24} />
        <span>Beams &amp; Bricks</span>
      </h1>
      <IconButton icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
      <IconButton icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
      <KeyHelp />
      <Segmented label="Day" options={DAYS} value={day} onChange={showDay} />
    </div>
  );
}
