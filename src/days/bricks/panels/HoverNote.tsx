import { useEffect, type ReactNode } from 'react';
import type { Size } from '../../../ui/canvas/pen.ts';
import { Tooltip } from '../../../ui/stage/Tooltip.tsx';
import type { Solved } from '../../../workspace/workspace.ts';
import { describeBrick } from '../names.ts';
import { useCovered } from '../state/covered.ts';
import { hoverOver, useHover } from '../state/hover.ts';

export function HoverNote({ solved, room }: { solved: Solved<22>; room: () => Size }): ReactNode {
  const { brick, at } = useHover();
  const withFalls = useCovered() === 'nothing';
  useEffect(() => () => hoverOver(null), [solved]);
  if (brick === null || !at || brick >= solved.result.stack.count) return null;
  return <Tooltip at={at} room={room()} {...describeBrick(solved, brick, withFalls)} />;
}
