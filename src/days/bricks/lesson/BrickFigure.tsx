import { useEffect, useLayoutEffect, useMemo, type ReactNode } from 'react';
import { layOutGraph, layOutTree } from '../../../core/bricks/graphLayout.ts';
import type { Brick } from '../../../core/bricks/numbering.ts';
import { useWatched, type Watchable } from '../../../ui/canvas/useCanvas.ts';
import type { LessonProps } from '../../../ui/lesson/lesson.ts';
import { memoEach, memoLast } from '../../../ui/helpers/memo.ts';
import { Legend } from '../../../ui/stage/Legend.tsx';
import { usePlayback } from '../../../ui/stage/playback.ts';
import { StageLayout } from '../../../ui/stage/StageLayout.tsx';
import { Timeline } from '../../../ui/stage/Timeline.tsx';
import { usePalette } from '../../../ui/theme/palette.ts';
import { GraphFigure } from '../graph/GraphFigure.tsx';
import { GraphLens } from '../graph/GraphLens.ts';
import { graphLegend } from '../graph/scene.ts';
import { StackFigure } from '../stack/StackFigure.tsx';
import { useCovered } from '../state/covered.ts';
import { useSelected } from './controls.tsx';
import { HeightMap } from './HeightMap.tsx';
import { pickInStep } from './picking.ts';
import { graphSceneOf, momentsOf, stackSceneOf, type Moment } from './scenes.ts';
import { hover, moveLessonCamera, select, useBrickLesson, type BrickLessonState } from './state.ts';
import { specimenFor, stepWith } from './steps/all.ts';
import './lesson.css';

const LAYOUTS = { graph: memoEach(layOutGraph), tree: memoEach(layOutTree) };

const lens = new GraphLens(
  {
    camera: () => useBrickLesson.getState().graphCamera,
    moveTo: (graphCamera) => useBrickLesson.setState({ graphCamera }),
    selected: () => useBrickLesson.getState().selected,
  },
  false,
);

/** A value that is made again whenever the lesson's state changes. */
function watching<Value>(make: (state: BrickLessonState) => Value): Watchable<Value> {
  const latest = memoLast(make);
  return { subscribe: useBrickLesson.subscribe, getState: () => latest(useBrickLesson.getState()) };
}

export function BrickFigure({ step: id, own, asking }: LessonProps<22>): ReactNode {
  const step = stepWith(id);
  const specimen = specimenFor(step, own);
  const palette = usePalette();
  const hidesAnswers = useCovered() !== 'nothing' && specimen.isOwn;
  const moment = useMemo(
    () => watching(momentsOf(step, { specimen, asking, palette, hidesAnswers })),
    [step, specimen, asking, palette, hidesAnswers],
  );
  const stackScene = useMemo(() => watching(() => stackSceneOf(moment.getState())), [moment]);
  const selected = useSelected(specimen);
  const timeline = asking ? undefined : step.timeline?.(specimen, selected);

  const isPlaying = usePlayback(({ running }) => running === useBrickLesson);
  const onPick = (brick: Brick | null): void => pickInStep(step, { specimen, asking }, brick);
  return (
    <StageLayout
      legend={<StepLegend moment={moment} />}
      timeline={timeline && <Timeline clock={useBrickLesson} {...timeline} />}
    >
      <div className="brick-lesson">
        <p
          className="brick-caption"
          role="status"
          aria-label="In the picture"
          aria-live={isPlaying ? 'off' : 'polite'}
        >
          {step.Caption && <step.Caption specimen={specimen} asking={asking} />}
        </p>
        <div className="lesson-pictures">
          <div>
            <StackFigure
              label="Brick stack"
              scene={stackScene}
              onPoint={(hit) => hover(hit?.brick ?? null)}
              onPick={(hit) => onPick(hit?.brick ?? null)}
              onMove={(change) => moveLessonCamera(change, moment.getState().focus)}
            />
          </div>
          {step.beside === 'heights' && <HeightMap specimen={specimen} />}
          {step.beside && step.beside !== 'heights' && (
            <Graph
              kind={step.beside}
              moment={moment}
              onPick={onPick}
              onWalk={step.judge && asking ? select : onPick}
            />
          )}
        </div>
      </div>
    </StageLayout>
  );
}

function StepLegend({ moment }: { moment: Watchable<Moment> }): ReactNode {
  // Colourings are made anew on every frame, but what their legend says seldom changes.
  useWatched(moment, ({ colouring }) => JSON.stringify(colouring.legend));
  const { step, colouring, showsFalls = false } = moment.getState();
  // Where each brick has a colour of its own, a swatch for some arrows would seem to name a brick.
  if (!colouring.legend.swatches) return null;
  return <Legend {...graphLegend(colouring.legend, step.beside === 'tree', showsFalls)} />;
}

interface GraphProps {
  kind: keyof typeof LAYOUTS;
  moment: Watchable<Moment>;
  onPick: (brick: Brick | null) => void;
  onWalk: (brick: Brick) => void;
}

function Graph({ kind, moment, onPick, onWalk }: GraphProps): ReactNode {
  const { specimen } = moment.getState();
  const layout = LAYOUTS[kind](specimen.stack);
  const scene = useMemo(
    () => watching(() => graphSceneOf(moment.getState(), layout)),
    [moment, layout],
  );
  const selected = useSelected(specimen);
  const focus = useWatched(moment, (shown) => shown.focus);
  useLayoutEffect(() => lens.open(layout), [layout]);
  useEffect(() => {
    const opening = moment.getState();
    if (opening.step.showsWholeRows) lens.fitRowsAt(opening.focus);
  }, [layout, moment]);
  useEffect(() => lens.reveal(focus), [layout, focus, moment]);
  const onKey = (key: string): boolean => {
    if (key === 'Enter' || key === 'Escape') onPick(key === 'Enter' ? selected : null);
    return key === 'Enter';
  };
  return (
    <div>
      <GraphFigure
        label="Support graph view"
        lens={lens}
        scene={scene}
        selected={selected}
        onPoint={hover}
        onPick={onPick}
        onWalk={onWalk}
        onKey={onKey}
      />
    </div>
  );
}
