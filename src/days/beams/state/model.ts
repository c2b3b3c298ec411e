import type { DayModel } from '../../../workspace/models.ts';
import { BEAM_PREFERENCES, beamViewSchema, useBeamView, type BeamView } from './beamView.ts';
import { usePointer } from './pointer.ts';

export const beamModel: DayModel<16, BeamView> = {
  view: useBeamView,
  viewSchema: beamViewSchema,
  preferences: BEAM_PREFERENCES,
  onOpened: () => usePointer.setState(usePointer.getInitialState(), true),
  onEdited: () => useBeamView.setState({ findings: null }),
  onSolved({ result: { grid } }, before): void {
    const { width, height } = before?.result.grid ?? grid;
    if (width !== grid.width || height !== grid.height)
      usePointer.setState({ cursor: null, stroke: null, region: null });
  },
};
