import type { DayModel } from '../../../workspace/models.ts';
import { identityCarriedOver } from './brickIdentity.ts';
import { BRICK_PREFERENCES, brickViewSchema, useBrickView, type BrickView } from './brickView.ts';
import { showCollapse } from './collapse.ts';
import { removedAfterTyping } from './edits.ts';
import { hoverOver } from './hover.ts';
import { useSite } from './site.ts';

export const brickModel: DayModel<22, BrickView> = {
  view: useBrickView,
  viewSchema: brickViewSchema,
  preferences: BRICK_PREFERENCES,
  removedAfterTyping,
  onOpened(): void {
    hoverOver(null);
    useSite.setState(null, true);
  },
  onEdited: () => useBrickView.setState({ findings: null, watching: false }),
  onSolved(solved, before): void {
    if (!before) return;
    useBrickView.setState(({ selectedBrick }) => ({
      selectedBrick: identityCarriedOver(before, solved, selectedBrick),
    }));
    showCollapse(solved, before);
  },
};
