import { type ReactNode } from 'react';
import { useWatched } from '../../../ui/canvas/useCanvas.ts';
import { Legend } from '../../../ui/stage/Legend.tsx';
import type { Solved } from '../../../workspace/workspace.ts';
import { graphLegend } from '../graph/scene.ts';
import { useBrickView } from '../state/brickView.ts';
import { useCovered } from '../state/covered.ts';
import { useLiveScene } from '../state/situation.ts';
import { useColouring } from '../state/useColouring.ts';

interface BrickLegendProps {
  solved: Solved<22>;
  hasStack: boolean;
  hasGraph: boolean;
}

export function BrickLegend({ solved, hasStack, hasGraph }: BrickLegendProps): ReactNode {
  const showsTree = useBrickView((view) => hasGraph && view.showDominators);
  const showsFalls = useCovered() === 'nothing';
  const scene = useLiveScene(solved);
  // The stack has colours of its own for the X-ray and for a chain reaction that is playing.
  const ofStack = useWatched(scene, ({ colouring }) => (hasStack ? colouring.legend : null));
  const { legend } = useColouring(solved);
  return <Legend {...graphLegend(ofStack ?? legend, showsTree, showsFalls)} />;
}
