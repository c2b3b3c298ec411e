import type { DayModel } from '../../../workspace/models.ts';
import { BRICK_PREFERENCES, brickViewSchema, useBrickView, type BrickView } from './brickView.ts';
import { showCollapse } from './collapse.ts';
import { removedAfterTyping } from './edits.ts';
import { hoverOver } from './hover.ts';

export const brickModel: DayModel<22, BrickView> = {
  view: useBrickView,
  viewSchema: brickViewSchema,
  preferences: BRICK_PREFERENCES,
  removedAfterTyping,
  onOpened: () => hoverOver(null),
  onEdited: () => useBrickView.setState({ findings: null }),
  onSolved: showCollapse,
};
