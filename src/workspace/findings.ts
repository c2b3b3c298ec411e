import { create } from 'zustand';
import type { Entry } from '../core/beams/entries.ts';
import type { TilePosition } from '../core/beams/grid.ts';
import { useBeamView } from '../days/beams/state/beamView.ts';
import { selectBrick } from '../days/bricks/state/brickIdentity.ts';
import { useBrickView } from '../days/bricks/state/brickView.ts';

// Superseded by the `findings` field of each day's view, which this mirrors for its last users.

export interface TileDifferences {
  missing: ArrayLike<number>;
  extra: ArrayLike<number>;
}

interface Findings {
  tiles: TileDifferences | null;
  bricks: ArrayLike<number> | null;
}

export const useFindings = create<Findings>(() => ({ tiles: null, bricks: null }));

export function showTile(
  entry: Entry,
  tile: TilePosition | null,
  findings?: { missing: Int32Array; extra: Int32Array },
): void {
  useBeamView.setState({ entry, selectedTile: tile, time: null, findings: findings ?? null });
}

export function showBrick(brick: number | null, bricks?: Int32Array): void {
  selectBrick(brick);
  useBrickView.setState({ time: null, findings: bricks ?? null });
}

export function clearFindings(): void {
  useBeamView.setState({ findings: null });
  useBrickView.setState({ findings: null });
}

useBeamView.subscribe(({ findings }, before) => {
  if (findings !== before.findings) useFindings.setState({ tiles: findings });
});

useBrickView.subscribe(({ findings }, before) => {
  if (findings !== before.findings) useFindings.setState({ bricks: findings });
});
