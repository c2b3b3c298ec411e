import { useCallback, useMemo, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { describeEntry, entryAt } from '../../../core/beams/entries.ts';
import type { Grid, TilePosition } from '../../../core/beams/grid.ts';
import { toWorld } from '../../../ui/canvas/camera.ts';
import { ARROWS, PanZoom } from '../../../ui/canvas/PanZoom.ts';
import type { Pen, Surface } from '../../../ui/canvas/pen.ts';
import { useExportable } from '../../../ui/canvas/picture.ts';
import type { ViewPoint } from '../../../ui/canvas/spaces.ts';
import { useCanvas } from '../../../ui/canvas/useCanvas.ts';
import { Viewport } from '../../../ui/canvas/Viewport.tsx';
import { clamp } from '../../../ui/helpers/maths.ts';
import { Legend } from '../../../ui/stage/Legend.tsx';
import { StageLayout } from '../../../ui/stage/StageLayout.tsx';
import { Timeline } from '../../../ui/stage/Timeline.tsx';
import { usePalette } from '../../../ui/theme/palette.ts';
import { stepAt } from '../../../workspace/viewFields.ts';
import { frameRegion } from '../draw/marks.ts';
import { middleOf, tileAt, worldOf } from '../draw/world.ts';
import { nameTile } from '../panels/describe.ts';
import { barOf, targetAt, targetOfCursor } from '../state/targets.ts';
import { isInside, isSameTile, tileIndex, type Region } from '../tiles.ts';
import { chooseSize } from './actions.ts';
import type { Demo } from './demos/demo.ts';
import { CIRCUIT } from './grids.ts';
import { extentOf, pictureOf, plotFor } from './picture.ts';
import type { LessonSetting } from './setting.ts';
import { useBeamLesson, type BeamLessonState } from './state.ts';
import { SizeChoice } from './steps/parts.tsx';
import type { BeamStep, Picked } from './steps/step.ts';

/** A grid with more tiles than this may need zooming into. */
const MOST_TILES_UNZOOMED = 400;

function timeIn(demo: Demo): number {
  return stepAt(useBeamLesson.getState().time, demo.length);
}

function cameraFor(demo: Demo, grid: Grid): PanZoom {
  const { getState, setState } = useBeamLesson;
  const panZoom: PanZoom = new PanZoom({
    world: () => worldOf(extentOf(demo, grid, timeIn(demo), panZoom.size()), demo.without),
    camera: () => getState().camera,
    moveTo: (camera) => setState({ camera }),
    focus() {
      const { pointed } = getState();
      return pointed && middleOf(pointed);
    },
    // A small grid has nothing to zoom into, and a page that embeds it must go on scrolling.
    movesOn: () => grid.tiles.length > MOST_TILES_UNZOOMED,
  });
  return panZoom;
}

function pointAt(tile: TilePosition | null): void {
  if (!isSameTile(tile, useBeamLesson.getState().pointed))
    useBeamLesson.setState({ pointed: tile });
}

export function BeamFigure({
  step,
  setting,
}: {
  step: BeamStep;
  setting: LessonSetting;
}): ReactNode {
  const { grid, result, asking } = setting;
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  const demo = useMemo(() => step.demo(setting), [step, setting]);
  const panZoom = useMemo(() => cameraFor(demo, grid), [demo, grid]);

  const paint = useCallback(
    (pen: Pen, surface: Surface, { time, camera, pointed, picked }: BeamLessonState) => {
      const now = stepAt(time, demo.length);
      const frame = { ...surface, palette, hurried: true };
      const plot = plotFor(demo, grid, pen, frame, { time: now, camera });
      demo.draw(plot, now, pointed && isInside(grid, pointed) ? pointed : picked);
      const framed = pointed ?? picked;
      if (framed) frameRegion(plot, regionOf(grid, framed));
    },
    [demo, grid, palette],
  );
  useCanvas(canvas, paint, [useBeamLesson]);
  useExportable(
    useMemo(
      () => pictureOf(step, demo, grid, { time: () => timeIn(demo), size: () => panZoom.size() }),
      [step, demo, grid, panZoom],
    ),
  );

  const pickedAt = (at: ViewPoint): Picked => {
    const projection = panZoom.projection();
    const point = toWorld(projection, at);
    const tile = isInside(grid, tileAt(point))
      ? undefined
      : demo.tileFor?.(point, timeIn(demo), panZoom.size());
    return tile ? { tile } : targetAt({ ...result, grid }, projection, at);
  };
  const handleKey = (event: KeyboardEvent): boolean => {
    if (panZoom.handleKey(event)) return true;
    const { cursor } = useBeamLesson.getState();
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = cursor ? moved(grid, cursor, arrow) : { row: 0, column: 0 };
      useBeamLesson.setState({ cursor: next, pointed: next });
      panZoom.follow(middleOf(next));
    } else if (cursor && (event.key === 'Enter' || event.key === ' ')) {
      step.pick(targetOfCursor(grid, cursor), setting);
    } else return false;
    return true;
  };

  return (
    <StageLayout
      toolbar={
        <div className="figure-notes">
          {step.grid === CIRCUIT && !setting.isOwn && (
            <SizeChoice onChange={(realSize) => chooseSize(step, realSize)} />
          )}
          {step.Readout && !asking && <step.Readout {...setting} />}
          <TileNote grid={grid} demo={demo} />
        </div>
      }
      legendBelow
      zoom={grid.tiles.length > MOST_TILES_UNZOOMED ? panZoom : undefined}
      legend={<Legend {...demo.legend(palette)} />}
      timeline={
        <Timeline
          clock={useBeamLesson}
          length={demo.length}
          seconds={demo.seconds}
          describe={demo.describe}
        />
      }
    >
      <Viewport
        ref={panZoom.attach}
        label="Beam grid"
        onPoint={(at) => pointAt(at && placeOf(grid, pickedAt(at)))}
        onPick={(at) => step.pick(pickedAt(at), setting)}
        onKey={handleKey}
      >
        <canvas ref={canvas} className="fill" />
      </Viewport>
    </StageLayout>
  );
}

/** The cursor may stand one step outside the grid, at an entry, but not beyond a corner. */
function moved(grid: Grid, from: TilePosition, by: { x: number; y: number }): TilePosition {
  const to = {
    row: clamp(from.row + by.y, -1, grid.height),
    column: clamp(from.column + by.x, -1, grid.width),
  };
  const isBesideGrid = isInside(grid, { ...to, row: 0 }) || isInside(grid, { ...to, column: 0 });
  return isBesideGrid ? to : from;
}

function placeOf(grid: Grid, { tile, entry }: Picked): TilePosition | null {
  return tile ?? (entry === undefined ? null : barOf(grid, entry));
}

/** A tile, or for a place outside the grid the strip along its edge. */
function regionOf({ width, height }: Grid, { row, column }: TilePosition): Region {
  const STRIP = 0.25;
  const span = (at: number, length: number): [number, number] =>
    at < 0 ? [-STRIP, STRIP] : [at, at < length ? 1 : STRIP];
  const [[top, tall], [left, wide]] = [span(row, height), span(column, width)];
  return { row: top, column: left, width: wide, height: tall };
}

/** Says what the pointer or the cursor is on, for eyes and for screen readers. */
function TileNote({ grid, demo }: { grid: Grid; demo: Demo }): ReactNode {
  const place = useBeamLesson(({ pointed, picked }) => pointed ?? picked);
  return (
    <output className="tile-note muted" aria-label="Tile">
      {place && describePlace(grid, demo, place)}
    </output>
  );
}

function describePlace(grid: Grid, demo: Demo, place: TilePosition): string {
  const { tile, entry } = targetOfCursor(grid, place);
  if (!tile) return entry === undefined ? '' : `Entry at ${describeEntry(entryAt(grid, entry))}`;
  return [nameTile(grid, tile), demo.noteOn?.(tileIndex(grid, tile))].filter(Boolean).join('; ');
}
