import type { TilePosition } from '../../../../core/beams/grid.ts';
import type { Size } from '../../../../ui/canvas/pen.ts';
import type { Overlay } from '../../../../ui/canvas/picture.ts';
import type { WorldPoint } from '../../../../ui/canvas/spaces.ts';
import type { LegendSpec } from '../../../../ui/stage/Legend.tsx';
import type { Palette } from '../../../../ui/theme/palette.ts';
import type { Plot } from '../../draw/plot.ts';

/** What a step shows, as a function of time. */
export interface Demo {
  /** Its timeline: see `Timeline`. */
  length: number;
  seconds: number;
  describe: (step: number) => string;
  legend: (palette: Palette) => LegendSpec;
  without: Overlay[];
  /** `focus` is the tile that is pointed at or picked. */
  draw: (plot: Plot, time: number, focus: TilePosition | null) => void;
  /** The room that it takes in tiles, if that is more than its grid. */
  extent?: (time: number, view: Size) => Size;
  /** The tile that something beside the grid stands for. */
  tileFor?: (point: WorldPoint, time: number, view: Size) => TilePosition | undefined;
  /** What to say of a tile, besides what is on it. */
  noteOn?: (tile: number) => string | undefined;
}
