import { useCallback, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useBeamView } from './state/beamView.ts';
import { useFindings } from '../../workspace/findings.ts';
import { Switch } from '../../ui/controls/choices.tsx';
import { ColourChoice } from '../../ui/controls/ColourChoice.tsx';
import { formatNumber } from '../../ui/theme/format.ts';
import { Legend } from '../../ui/stage/Legend.tsx';
import { usePalette } from '../../ui/theme/palette.ts';
import { StageLayout } from '../../ui/stage/StageLayout.tsx';
import { Timeline } from '../../ui/stage/Timeline.tsx';
import { BeamToolbar } from './panels/BeamToolbar.tsx';
import { COLOUR_OPTIONS } from './draw/colouring.ts';
import { GridCanvas } from './GridCanvas.tsx';
import { timelineOf } from './draw/gridPicture.ts';
import { useLight, type Light } from './state/light.ts';
import { legendOf, sceneOf } from './draw/scene.ts';

export function BeamStage(): ReactNode {
  const light = useLight();
  if (!light) return <p className="stage-note muted">Tracing the beam…</p>;
  return (
    <StageLayout
      toolbar={<BeamToolbar light={light} />}
      legend={<Colours light={light} />}
      timeline={<BeamTimeline light={light} />}
    >
      <GridCanvas light={light} />
    </StageLayout>
  );
}

function Colours({ light }: { light: Light }): ReactNode {
  const [colour, showLoops] = useBeamView(
    useShallow((view) => [view.colour, view.showLoops] as const),
  );
  const palette = usePalette();
  // The legend depends on them.
  useFindings();
  return (
    <>
      <div className="row stage-choices">
        <ColourChoice
          options={COLOUR_OPTIONS}
          value={colour}
          onChange={(chosen) => useBeamView.setState({ colour: chosen })}
        />
        <Switch
          label="Loops"
          checked={showLoops}
          onChange={(checked) => useBeamView.setState({ showLoops: checked })}
        />
      </div>
      <Legend {...legendOf(sceneOf(light), palette)} />
    </>
  );
}

function BeamTimeline({ light }: { light: Light }): ReactNode {
  const span = timelineOf(light);
  const describe = useCallback(
    (step: number) => `step ${formatNumber(step)} of ${formatNumber(span.length)}`,
    [span.length],
  );
  return <Timeline view={useBeamView} describe={describe} {...span} />;
}
