import type { FindingsView } from '../../../ui/dayViews.ts';
import { getSolved } from '../../../workspace/workspace.ts';
import { selectBrick } from './brickIdentity.ts';
import { useBrickView } from './brickView.ts';

function useAreShown(): boolean {
  return useBrickView((view) => view.findings !== null);
}

export const brickFindings: FindingsView = {
  show(spot, among): void {
    if (!('brick' in spot)) return;
    selectBrick(spot.brick);
    useBrickView.setState({ time: null, findings: among?.wrong ?? null });
  },
  clear: () => useBrickView.setState({ findings: null }),
  useAreShown,
  placeOf: (spot) =>
    'brick' in spot ? `the brick on line ${getSolved(22).result.brickLines[spot.brick]}` : '',
};
