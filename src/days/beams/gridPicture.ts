import { entryAt, entryCount, entryIndex } from '../../core/beams/entries.ts';
import { traceBeam, type Trace } from '../../core/beams/trace.ts';
import { project, type Camera } from '../../ui/canvas/camera.ts';
import type { Size } from '../../ui/canvas/pen.ts';
import type { Clip, Counter, Frame, Picture, Shot } from '../../ui/canvas/picture.ts';
import { memoLast } from '../../ui/helpers/memo.ts';
import type { LegendSpec } from '../../ui/stage/Legend.tsx';
import { formatNumber } from '../../core/words.ts';
import type { Palette } from '../../ui/theme/palette.ts';
import { stepAt } from '../../workspace/viewFields.ts';
import { drawGrid } from './draw/drawGrid.ts';
import { plotOf } from './draw/plot.ts';
import { legendOf } from './draw/scene.ts';
import { spreadCamera } from './draw/spreadCamera.ts';
import { sweepAt } from './draw/sweep.ts';
import { oversize, worldOf } from './draw/world.ts';
import type { BeamView } from './state/beamView.ts';
import { indexOfEntry } from './state/targets.ts';
import { sceneOf, type Circumstances, type Traces } from './viewScene.ts';

/** What the screen shows at the moment of asking. */
export interface Screen extends Circumstances {
  view: BeamView;
  size: Size;
}

type Aim = (frame: Frame) => Camera | null;

export function gridPicture(traces: Traces, screen: () => Screen): Picture {
  const { grid } = traces.result;
  const still = (): Required<Shot> => {
    const { view, size, ...also } = screen();
    return shotOf(traces, view, also, (frame) => sameView(traces, view.camera, size, frame));
  };
  return {
    name: 'beam-grid',
    vector: true,
    overlays: ['axes', 'entryBars'],
    get aspect() {
      return (screen().view.camera?.zoom ?? 1) > 1 ? undefined : grid.width / grid.height;
    },
    get counter() {
      return still().counter;
    },
    size: () => screen().size,
    draw: (pen, frame) => still().draw(pen, frame),
    legend: (palette) => still().legend(palette),
    clips() {
      const clips = [spreadClip(traces, screen()), sweepClip(traces, screen())];
      return screen().view.sweep ? clips.toReversed() : clips;
    },
  };
}

function shotOf(traces: Traces, view: BeamView, also: Circumstances, aim: Aim): Required<Shot> {
  const scene = sceneOf(traces, view, also);
  return {
    draw(pen, whole): void {
      // A tiny grid is drawn in a smaller frame and enlarged, marks and numbers with it.
      const by = oversize(scene.grid, whole);
      const frame = {
        ...whole,
        width: whole.width / by,
        height: whole.height / by,
        scale: whole.scale * by,
        // A list of overlays means that the user has chosen them.
        alwaysNumbered: whole.without !== undefined,
      };
      pen.save();
      pen.scale(by, by);
      drawGrid(plotOf(pen, frame, scene.grid, aim(frame)), scene);
      pen.restore();
    },
    legend: (palette: Palette): LegendSpec => legendOf(scene, palette),
    counter: counterOf(traces, view),
  };
}

/** A camera by which a frame of any shape is filled with about as many tiles as the screen shows. */
function sameView(traces: Traces, camera: Camera | null, size: Size, frame: Frame): Camera | null {
  const { grid } = traces.result;
  if (!camera || camera.zoom <= 1) return null;
  const { unit } = project(worldOf(grid), size, camera);
  const growth = Math.sqrt((frame.width * frame.height) / (size.width * size.height));
  return { ...camera, zoom: (unit * growth) / worldOf(grid, frame.without).fitScale(frame) };
}

function counterOf(traces: Traces, view: BeamView): Counter {
  const { result, pinned } = traces;
  const { grid } = result;
  if (view.sweep) {
    const { place, best, over } = sweepAt(result, view.time);
    const all = formatNumber(entryCount(grid));
    return {
      label: over ? 'Best entry' : 'Best so far',
      value: result.entryScores[best],
      note: over ? `of all ${all} entries` : `entry ${formatNumber(place + 1)} of ${all}`,
      reveals: 2,
    };
  }
  const last = pinned.stepCount - 1;
  const step = Math.floor(stepAt(view.time, last));
  return {
    label: 'Energized tiles',
    value: pinned.stepEnergized[step],
    note: `step ${formatNumber(step)} of ${formatNumber(last)}`,
    reveals: entryIndex(grid, pinned.entry) === indexOfEntry(grid, null) ? 1 : 2,
  };
}

function spreadClip(traces: Traces, { view, ...also }: Screen): Clip {
  const { grid } = traces.result;
  const last = traces.pinned.stepCount - 1;
  const cameraAt = spreadCamera(grid, traces.pinned);
  return {
    name: 'spread',
    label: 'The beam spreads',
    seconds: last < 60 ? 6 : 10,
    shotAt(done) {
      const time = spreadTime(done, last);
      const moment = { ...view, sweep: false, selectedTile: null, time };
      return shotOf(traces, moment, also, (frame) => cameraAt(time, frame));
    },
  };
}

/** A long beam sets off at a pace that the eye can follow, and gathers speed. */
function spreadTime(done: number, last: number): number {
  const opening = Math.min(1, 70 / last);
  return last * (opening * done + (1 - opening) * done ** 2.2);
}

function sweepClip({ result, pinned, part1 }: Traces, { view, ...also }: Screen): Clip {
  const { grid } = result;
  const traceOf = memoLast((entry: number): Trace =>
    entry === entryIndex(grid, pinned.entry) ? pinned : traceBeam(grid, entryAt(grid, entry)),
  );
  return {
    name: 'sweep',
    label: 'Every entry in turn',
    seconds: 10,
    shotAt(done) {
      const time = done * entryCount(grid);
      const traces = { result, part1, pinned: traceOf(sweepAt(result, time).best) };
      return shotOf(traces, { ...view, sweep: true, selectedTile: null, time }, also, () => null);
    },
  };
}
