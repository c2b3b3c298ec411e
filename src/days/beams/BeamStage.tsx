import { useCallback, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { clamp } from '../../ui/helpers/maths.ts';
import { useIsHidden } from '../../ui/page/hiddenAnswers.ts';
import { Legend } from '../../ui/stage/Legend.tsx';
import { StageLayout } from '../../ui/stage/StageLayout.tsx';
import { Timeline } from '../../ui/stage/Timeline.tsx';
import { formatNumber } from '../../core/words.ts';
import { usePalette } from '../../ui/theme/palette.ts';
import { legendOf } from './draw/scene.ts';
import { sweepAt } from './draw/sweep.ts';
import { GridCanvas } from './GridCanvas.tsx';
import { BeamActions, Brushes, ViewChoices } from './panels/BeamControls.tsx';
import { Readout } from './panels/Readout.tsx';
import { closeSweep } from './state/actions.ts';
import { useBeamView } from './state/beamView.ts';
import { gridCamera } from './state/gridCamera.ts';
import { usePointer } from './state/pointer.ts';
import { useTraces } from './state/useTraces.ts';
import { sceneOf, type Traces } from './viewScene.ts';

const STEPS_PER_SECOND = 5;
const ENTRIES_PER_SECOND = 3;

export function BeamStage(): ReactNode {
  const traces = useTraces();
  const editing = usePointer((pointer) => pointer.editing);
  const sweeping = useBeamView((view) => view.sweep);
  if (!traces) return <p className="stage-note muted">Tracing the beam…</p>;
  return (
    <StageLayout
      toolbar={<Readout traces={traces} />}
      actions={<BeamActions result={traces.result} />}
      view={<ViewChoices />}
      zoom={gridCamera}
      tools={editing && <Brushes traces={traces} />}
      legend={<GridLegend traces={traces} />}
      timeline={sweeping ? <SweepTimeline traces={traces} /> : <BeamTimeline traces={traces} />}
    >
      <GridCanvas traces={traces} />
    </StageLayout>
  );
}

function GridLegend({ traces }: { traces: Traces }): ReactNode {
  // Of the time it keeps only whether that is the end, so that playing does not render it again.
  const view = useBeamView(
    useShallow((whole) => ({ ...whole, camera: null, time: whole.time === null ? null : 0 })),
  );
  return <Legend {...legendOf(sceneOf(traces, view), usePalette())} />;
}

function BeamTimeline({ traces }: { traces: Traces }): ReactNode {
  const length = traces.pinned.stepCount - 1;
  const describe = useCallback(
    (step: number) => `step ${formatNumber(step)} of ${formatNumber(length)}`,
    [length],
  );
  const seconds = clamp(length / STEPS_PER_SECOND, 1, 12);
  return <Timeline clock={useBeamView} length={length} seconds={seconds} describe={describe} />;
}

function SweepTimeline({ traces: { result } }: { traces: Traces }): ReactNode {
  const { length } = result.entryScores;
  const hidden = useIsHidden(2);
  const describe = useCallback(
    (time: number) => {
      const { place, best, over } = sweepAt(result, time);
      if (over) return `the best of ${formatNumber(length)}`;
      if (hidden) return `entry ${formatNumber(place + 1)} of ${formatNumber(length)}`;
      return `best so far ${formatNumber(result.entryScores[best])}`;
    },
    [result, length, hidden],
  );
  return (
    <Timeline
      clock={useBeamView}
      length={length}
      seconds={clamp(length / ENTRIES_PER_SECOND, 2, 16)}
      describe={describe}
      title="Sweep"
      onClose={() => closeSweep(result)}
    />
  );
}
