import { useBeamView } from '../state/beamView.ts';
import type { Picture, TimelineSpan } from '../../../ui/canvas/picture.ts';
import { clamp } from '../../../ui/maths.ts';
import { describeRange, rankingOf } from './bars.ts';
import { gridCamera } from './camera.ts';
import { barColours } from './entryBars.ts';
import type { GridPainter } from './GridPainter.ts';
import { sheetOf } from './sheet.ts';
import type { Light } from '../state/light.ts';
import { legendOf, sceneOf } from './scene.ts';

const STEPS_PER_SECOND = 5;

export function timelineOf({ pinned }: Light): TimelineSpan {
  const length = pinned.stepCount - 1;
  return { length, seconds: clamp(length / STEPS_PER_SECOND, 1, 12) };
}

/** The pinned beam, for export. */
export function gridPicture(shown: Light, painter: GridPainter): Picture {
  const light = { ...shown, preview: undefined };
  return {
    name: 'beam-grid',
    vector: true,
    timeline: timelineOf(light),
    size: () => gridCamera.size(),
    draw(pen, frame): void {
      const view = useBeamView.getState();
      const scene = sceneOf(light, { ...view, time: frame.time ?? view.time });
      painter.draw(sheetOf(pen, frame, gridCamera.projection(frame), light.result.grid), scene);
    },
    legend(palette) {
      const legend = legendOf(sceneOf(light), palette);
      const ranking = rankingOf(light.result);
      const bars = (['low', 'high'] as const).flatMap((cluster) => {
        const scores = ranking[cluster];
        const colour = barColours(palette)[cluster];
        return scores ? [{ colour, label: `Entry scores ${describeRange(scores)}` }] : [];
      });
      return { ...legend, swatches: [...(legend.swatches ?? []), ...bars] };
    },
  };
}
