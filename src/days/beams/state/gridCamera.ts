import { PanZoom } from '../../../ui/canvas/PanZoom.ts';
import { dayState } from '../../../workspace/workspace.ts';
import { middleOf, worldOf } from '../draw/world.ts';
import { useBeamView } from './beamView.ts';
import { usePointer } from './pointer.ts';

export const gridCamera = new PanZoom({
  world: () => worldOf(dayState(16).solved?.result.grid ?? { width: 1, height: 1 }),
  camera: () => useBeamView.getState().camera,
  moveTo: (camera) => useBeamView.setState({ camera }),
  focus() {
    const { target, cursor } = usePointer.getState();
    const tile = target.tile ?? cursor ?? useBeamView.getState().selectedTile;
    return tile && middleOf(tile);
  },
  // A plain drag on a tile is for painting then.
  movesOn: () => !usePointer.getState().stroke,
});
