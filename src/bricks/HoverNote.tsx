import { useEffect, type ReactNode } from 'react';
import type { Solved } from '../state/workspace.ts';
import type { Size } from '../ui/pen.ts';
import { Tooltip } from '../ui/Tooltip.tsx';
import { hoverOver, useHover } from './hover.ts';
import { describeBrick } from './names.ts';

export function HoverNote({ solved, room }: { solved: Solved<22>; room: () => Size }): ReactNode {
  const { brick, at } = useHover();
  useEffect(() => () => hoverOver(null), [solved]);
  if (brick === null || !at || brick >= solved.result.stack.count) return null;
  return <Tooltip at={at} room={room()} {...describeBrick(solved, brick)} />;
}
