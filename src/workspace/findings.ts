import { create } from 'zustand';
import type { Entry } from '../core/beams/entries.ts';
import type { TilePosition } from '../core/beams/grid.ts';
import { useBeamView } from '../days/beams/state/beamView.ts';
import { selectBrick } from '../days/bricks/state/brickIdentity.ts';
import { useBrickView } from '../days/bricks/state/brickView.ts';
import { useWorkspace } from './workspace.ts';

/** Tiles, by index, on which the user's program disagrees with ours. */
export interface TileDifferences {
  /** Energized, but not by their program. */
  missing: ArrayLike<number>;
  /** Energized only by their program. */
  extra: ArrayLike<number>;
}

/** While a day has differences, its views colour by them. */
interface Findings {
  tiles: TileDifferences | null;
  /** Bricks, by index, that their program places or counts differently. */
  bricks: ArrayLike<number> | null;
}

export const useFindings = create<Findings>(() => ({ tiles: null, bricks: null }));

export function showTile(entry: Entry, tile: TilePosition | null, tiles?: TileDifferences): void {
  useBeamView.setState({ entry, selectedTile: tile && { ...tile }, time: null });
  useFindings.setState({ tiles: tiles ?? null });
}

export function showBrick(brick: number | null, bricks?: ArrayLike<number>): void {
  selectBrick(brick);
  useBrickView.setState({ time: null });
  useFindings.setState({ bricks: bricks ?? null });
}

export function clearFindings(): void {
  useFindings.setState({ tiles: null, bricks: null });
}

useWorkspace.subscribe(({ day, days }, before) => {
  if (days[day].document !== before.days[before.day].document) clearFindings();
});

useBeamView.subscribe(({ entry }, before) => {
  if (entry !== before.entry) clearFindings();
});
