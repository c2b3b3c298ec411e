import { useShallow } from 'zustand/shallow';
import { usePalette } from '../../../ui/theme/palette.ts';
import type { Solved } from '../../../workspace/workspace.ts';
import { colourBricks, type Colouring, type Emphasis } from '../colouring.ts';
import { useBrickView } from './brickView.ts';
import { useCollapse } from './collapse.ts';
import { useCovered } from './covered.ts';

export function useEmphasis(): Emphasis {
  const collapse = useCollapse((state) => state.collapse);
  const covered = useCovered();
  return useBrickView(
    useShallow(({ findings, selectedBrick, colour }) => ({
      findings,
      selectedBrick,
      colour,
      collapse,
      covered,
    })),
  );
}

export function useColouring(solved: Solved<22>): Colouring {
  return colourBricks(solved, useEmphasis(), usePalette());
}
