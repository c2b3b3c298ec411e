import type { GridResult } from '../../../core/analyse.ts';
import type { TilePosition } from '../../../core/beams/grid.ts';
import { shortestPath, type Trace } from '../../../core/beams/trace.ts';
import { useBeamView } from '../state/beamView.ts';
import { useFindings } from '../../../workspace/findings.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import type { LegendSpec, Swatch } from '../../../ui/stage/Legend.tsx';
import { memoEach, memoLast } from '../../../ui/memo.ts';
import type { Palette } from '../../../ui/theme/palette.ts';
import { colouringOf, findingsColouring, loopColouring, type Colouring } from './colouring.ts';
import type { Light } from '../state/light.ts';
import { isInside, tileIndex } from '../state/targets.ts';

/** All that a picture of the grid shows. */
export interface Scene {
  result: GridResult;
  trace: Trace;
  /** In steps, from 0 to the trace's last. */
  time: number;
  colouring: Colouring;
  loops?: Colouring;
  selectedTile?: TilePosition;
  /** The beams that lead from the entry to the selected tile. */
  path: Uint32Array;
}

const currentColouring = memoLast(colouringOf);
const currentFindings = memoLast(findingsColouring);
const currentPath = memoLast(shortestPath);
const loopsOf = memoEach(loopColouring);
const NO_PATH = new Uint32Array(0);

/** A preview is always the finished picture, as a click would give. */
export function timeIn({ pinned, preview }: Light, time: number | null): number {
  return stepAt(preview ? null : time, (preview ?? pinned).stepCount - 1);
}

export function sceneOf(light: Light, view = useBeamView.getState()): Scene {
  const { result, part1 } = light;
  const { grid } = result;
  const trace = light.preview ?? light.pinned;
  const found = useFindings.getState().tiles;
  const selectedTile =
    view.selectedTile && isInside(grid, view.selectedTile) ? view.selectedTile : undefined;
  return {
    result,
    trace,
    time: timeIn(light, view.time),
    colouring:
      found && !light.preview
        ? currentFindings(grid.tiles.length, found)
        : currentColouring(view.colour, result, trace, part1),
    loops: view.showLoops ? loopsOf(result) : undefined,
    selectedTile,
    path: selectedTile ? currentPath(grid, trace, tileIndex(grid, selectedTile)) : NO_PATH,
  };
}

export function legendOf({ colouring, loops }: Scene, palette: Palette): LegendSpec {
  const marks: Swatch[] = [
    { label: 'Leaves', colour: palette.text, shape: 'dot' },
    { label: 'Been here before', colour: palette.text, shape: 'ring' },
  ];
  const { legend } = colouring;
  return {
    ...legend,
    swatches: [...(legend.swatches ?? []), ...(loops?.legend.swatches ?? marks)],
  };
}
