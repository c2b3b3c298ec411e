import { Minus, Pencil, Plus, RotateCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../../ui/controls/Button.tsx';
import { Segmented } from '../../../ui/controls/choices.tsx';
import { useShortcut } from '../../../ui/controls/useShortcut.ts';
import { disintegrateSelected } from '../state/actions.ts';
import { useSelectedBrick } from '../state/brickIdentity.ts';
import { useSite } from '../state/site.ts';
import { formatBlock, lengthen, turn } from './block.ts';
import { reshapeSelected } from './edits.ts';
import { chooseTool, toggleBuilding, useHand } from './hand.ts';

const TOOLS = [
  { value: 'place', label: 'Place' },
  { value: 'move', label: 'Move' },
] as const;

const turnSelected = (): void => reshapeSelected(turn);
const lengthenSelected = (): void => reshapeSelected((block) => lengthen(block, 1));
const shortenSelected = (): void => reshapeSelected((block) => lengthen(block, -1));

export function EditBricksButton(): ReactNode {
  const building = useSite((site) => site !== null);
  useShortcut('e', toggleBuilding);
  return (
    <Button icon={Pencil} aria-pressed={building} onClick={toggleBuilding}>
      Edit bricks
    </Button>
  );
}

export function BuildTools(): ReactNode {
  const { tool, ghost } = useHand();
  const disabled = useSelectedBrick() === null;
  useShortcut('m', () => chooseTool(tool === 'place' ? 'move' : 'place'));
  useShortcut('t', turnSelected);
  useShortcut('g', lengthenSelected);
  useShortcut('s', shortenSelected);
  return (
    <>
      <Segmented label="Tool" options={TOOLS} value={tool} onChange={chooseTool} />
      <IconButton icon={RotateCw} label="Turn" disabled={disabled} onClick={turnSelected} />
      <IconButton icon={Plus} label="Lengthen" disabled={disabled} onClick={lengthenSelected} />
      <IconButton icon={Minus} label="Shorten" disabled={disabled} onClick={shortenSelected} />
      <IconButton icon={Trash2} label="Delete" disabled={disabled} onClick={disintegrateSelected} />
      <output className="visually-hidden" aria-label="Would land at">
        {ghost && formatBlock(ghost)}
      </output>
    </>
  );
}
