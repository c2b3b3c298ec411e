import { selectedBrick } from '../state/actions.ts';
import { useBrickView } from '../state/brickView.ts';
import { GraphLens } from './GraphLens.ts';

/** For the graph of the user's input. */
export const graphLens = new GraphLens(
  {
    camera: () => useBrickView.getState().graphCamera,
    moveTo: (camera) => useBrickView.setState({ graphCamera: camera }),
    selected: selectedBrick,
  },
  true,
);

export const graphCamera = graphLens.panZoom;
