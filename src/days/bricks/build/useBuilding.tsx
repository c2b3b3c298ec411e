import { useMemo, type ReactNode } from 'react';
import { usePalette } from '../../../ui/theme/palette.ts';
import type { StackTool } from '../stack/useGestures.ts';
import { useSite } from '../state/site.ts';
import { Ghost } from './Ghost.tsx';
import { useHand } from './hand.ts';
import { movingTool, placingTool } from './tools.ts';

const TOOLS = { place: placingTool, move: movingTool };

/** What the stack's figure needs while bricks are edited. */
export function useBuilding(): { tool?: StackTool; ghost?: ReactNode } {
  const ground = useSite((site) => site?.ground);
  const { tool: name, ghost: block } = useHand();
  const { accent } = usePalette();
  const tool = useMemo(() => ground && TOOLS[name](ground), [ground, name]);
  // A new element has the stack drawn again.
  const ghost = useMemo(() => block && <Ghost block={block} colour={accent} />, [block, accent]);
  return tool ? { tool, ghost } : {};
}
