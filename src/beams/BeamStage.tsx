import { useCallback, type ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { useBeamView } from '../state/beamView.ts';
import { useFindings } from '../state/findings.ts';
import { Switch } from '../ui/choices.tsx';
import { ColourChoice } from '../ui/ColourChoice.tsx';
import { formatNumber } from '../ui/format.ts';
import { Legend } from '../ui/Legend.tsx';
import { usePalette } from '../ui/palette.ts';
import { StageLayout } from '../ui/StageLayout.tsx';
import { Timeline } from '../ui/Timeline.tsx';
import { BeamToolbar } from './BeamToolbar.tsx';
import { COLOUR_OPTIONS } from './colouring.ts';
import { GridCanvas } from './GridCanvas.tsx';
import { timelineOf } from './gridPicture.ts';
import { useLight, type Light } from './light.ts';
import { legendOf, sceneOf } from './scene.ts';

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
