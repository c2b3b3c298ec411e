import { create } from 'zustand';
import type { Stack } from '../../../core/bricks/stack.ts';
import { formatNumber } from '../../../core/words.ts';
import { clamp } from '../../../ui/helpers/maths.ts';
import { isEmbedded } from '../../../workspace/links.ts';
import { tell } from '../../../workspace/messages.ts';
import { getSolved } from '../../../workspace/workspace.ts';
import { CLOSE_UP_LEVELS } from '../stack/scene.ts';
import { useBrickView } from '../state/brickView.ts';
import { useSite, type BuildingSite } from '../state/site.ts';
import type { Block } from './block.ts';

/** Each move of the ghost settles the whole stack, and the ground is ruled cell by cell. */
const MOST = { bricks: 20_000, side: 1000, levels: 1_000_000 };
const LEAST_SIDE = 6;
const HEADROOM = 5;

/** What the user is doing while bricks are edited. */
export interface Hand {
  tool: 'place' | 'move';
  /** Where the brick in hand would land. */
  ghost: Block | null;
}

export const useHand = create<Hand>(() => ({ tool: 'place', ghost: null }));

/** The footprint with a margin, which stays off negative coordinates unless the input has them. */
function siteAround({ originX, originY, width, depth, settledHeight }: Stack): BuildingSite {
  const [x, y] = [originX, originY].map((origin) => (origin === 0 ? 0 : origin - 1));
  return {
    ground: {
      x,
      y,
      width: Math.max(LEAST_SIDE, originX + width + 1 - x),
      depth: Math.max(LEAST_SIDE, originY + depth + 1 - y),
    },
    levels: clamp(settledHeight + HEADROOM, HEADROOM, CLOSE_UP_LEVELS),
  };
}

export function startBuilding(stack: Stack): void {
  if (isEmbedded) return;
  const side = Math.max(stack.width, stack.depth);
  if (stack.count > MOST.bricks || side > MOST.side || stack.snapshotHeight > MOST.levels) {
    const [bricks, cubes, levels] = [MOST.bricks, MOST.side, MOST.levels].map(formatNumber);
    return tell(
      `This stack is too large to edit by hand: the limits are ${bricks} bricks, ${cubes} cubes across and ${levels} levels.`,
    );
  }
  // The ghost shows where a brick lands, so the others must have landed too.
  useBrickView.setState(({ tab }) => ({
    tab: tab === 'both' ? tab : 'stack',
    time: null,
    sideBySide: false,
    wholeTower: false,
    watching: false,
  }));
  chooseTool('place');
  useSite.setState(siteAround(stack), true);
}

function stopBuilding(): void {
  useSite.setState(null, true);
}

export function toggleBuilding(): void {
  if (useSite.getState()) stopBuilding();
  else startBuilding(getSolved(22).result.stack);
}

export function chooseTool(tool: Hand['tool']): void {
  useHand.setState({ tool, ghost: null });
}
