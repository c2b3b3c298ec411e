import { create } from 'zustand';
import type { Comparison } from '../../../core/debug/compare/output.ts';
import type { FindingsView } from '../../../ui/day/dayViews.ts';
import { getSolved } from '../../../workspace/workspace.ts';
import { selectBrick } from './actions.ts';
import { useBrickView } from './brickView.ts';

type Yours = Comparison['yours'];

const useLatestYours = create<{ yours: Yours; wrong?: ArrayLike<number> }>(() => ({
  yours: undefined,
}));

/** The values that the user's output gives each brick, for as long as its differences are shown. */
export function useYours(): Yours {
  const findings = useBrickView((view) => view.findings);
  return useLatestYours(({ yours, wrong }) => (wrong === findings ? yours : undefined));
}

function useAreShown(): boolean {
  return useBrickView((view) => view.findings !== null);
}

export const brickFindings: FindingsView = {
  show(spot, among?: Pick<Comparison, 'wrong' | 'yours'>): void {
    if (!('brick' in spot)) return;
    useLatestYours.setState({ yours: among?.yours, wrong: among?.wrong });
    useBrickView.setState({ time: null, findings: among?.wrong ?? null });
    selectBrick(spot.brick);
  },
  clear: () => useBrickView.setState({ findings: null }),
  useAreShown,
  placeOf: (spot) =>
    'brick' in spot ? `the brick on line ${getSolved(22).result.brickLines[spot.brick]}` : '',
};
