import { entryIndex } from '../../../core/beams/entries.ts';
import type { Grid } from '../../../core/beams/grid.ts';
import type { Trace } from '../../../core/beams/trace.ts';
import type { LegendSpec, Swatch } from '../../../ui/stage/Legend.tsx';
import type { Palette } from '../../../ui/theme/palette.ts';
import type { Region } from '../tiles.ts';
import { byStep, UNLIT, type Colouring } from './colouring.ts';
import type { EntryBars } from './entryBars.ts';
import { LOOKS } from './look.ts';

/** All that a picture of a grid shows. Entries go by their index. */
export interface GridScene {
  grid: Grid;
  colouring: Colouring;
  /** The beam whose front and ends are marked. */
  trace?: Trace;
  /** In steps, from 0 to the trace's last. */
  time: number;
  /** Where the arrow stands. */
  entry?: number;
  bars?: EntryBars;
  loops?: Colouring;
  /** Paths from the border that stand out from the rest of the light, each as its beams. */
  ways?: Way[];
  /** Whether the rest steps back for them. */
  dimmed?: boolean;
  /** An entry that is only pointed at: its way in, and what it would add. */
  preview?: { way: number[]; added?: Colouring };
  /** Tiles with a frame round them. */
  framed?: Region[];
}

export interface Way {
  beams: ArrayLike<number>;
  weight: number;
  /** Hot, unless it is gold. */
  gold?: boolean;
  opacity?: number;
}

/** A grid by itself or with one beam, for a figure. Spread it to set a time or to add to it. */
export function plainScene(grid: Grid, trace?: Trace): GridScene {
  if (!trace) return { grid, colouring: UNLIT, time: 0 };
  const entry = entryIndex(grid, trace.entry);
  return { grid, colouring: byStep(grid, trace), trace, time: trace.stepCount - 1, entry };
}

export function legendOf(scene: GridScene, palette: Palette): LegendSpec {
  const look = LOOKS[palette.scheme];
  const { legend } = scene.colouring.shadesIn(look);
  const ends: Swatch[] = [
    { label: 'Leaves the grid', colour: palette.text, shape: 'dot' },
    { label: 'Repeats itself', colour: palette.text, shape: 'ring' },
  ];
  const own = legend.swatches ?? [];
  // The ends are explained where there is room.
  const more = scene.loops?.shadesIn(look).legend.swatches ?? (own.length > 1 ? [] : ends);
  const note = scene.colouring.weightOfTile && 'Bolder beams lead to more tiles';
  return { ...legend, note, swatches: [...own, ...more] };
}
