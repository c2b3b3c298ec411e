import type { GridResult } from '../../../core/analyse.ts';
import { LARGEST_LOOP } from '../../../core/beams/analysis.ts';
import { describeEntry, entryAt } from '../../../core/beams/entries.ts';
import { TILE_CHARACTERS, type TilePosition } from '../../../core/beams/grid.ts';
import { HEADINGS } from '../../../core/beams/rules.ts';
import { UNREACHED, type Trace } from '../../../core/beams/trace.ts';
import { countOf, formatNumber } from '../../../ui/theme/format.ts';
import type { Description } from '../../../ui/stage/Tooltip.tsx';
import { countAbove } from '../draw/bars.ts';
import type { Light } from '../state/light.ts';
import type { Target } from '../state/pointer.ts';
import { isInside, tileIndex } from '../state/targets.ts';

export const KIND_NAMES = ['Empty', 'Mirror', 'Mirror', 'Splitter', 'Splitter'].map((name, kind) =>
  kind === 0 ? name : `${name} ${TILE_CHARACTERS[kind]}`,
);

export function describeTile(result: GridResult, trace: Trace, at: TilePosition): Description {
  const tile = tileIndex(result.grid, at);
  const step = trace.tileSteps[tile];
  const headings = HEADINGS.filter((_, direction) => trace.tileHeadings[tile] & (1 << direction));
  const entries = `${formatNumber(result.tileEntryCounts[tile])} of ${formatNumber(result.entryScores.length)}`;
  const loop = result.tileLoops[tile];
  return {
    title: `Row ${at.row}, column ${at.column}: ${KIND_NAMES[result.grid.tiles[tile]].toLowerCase()}`,
    lines: [
      step === UNREACHED
        ? 'This beam leaves it dark'
        : `Lit at step ${formatNumber(step)}; light comes in heading ${headings.join(', ')}`,
      `${entries} entries light it`,
      ...(loop ? [loop & LARGEST_LOOP ? 'On the largest loop' : 'On a smaller loop'] : []),
    ],
  };
}

/** Entries with equal scores share a rank. */
export function rankOf(result: GridResult, entry: number): number {
  return 1 + countAbove(result, result.entryScores[entry]);
}

export function describeTarget(light: Light, { tile, entry }: Target): Description | null {
  const { result } = light;
  const trace = light.preview ?? light.pinned;
  const ofTile = tile && isInside(result.grid, tile) ? describeTile(result, trace, tile) : null;
  if (entry === undefined || entry >= result.entryScores.length) return ofTile;
  const rank = `${formatNumber(rankOf(result, entry))} of ${formatNumber(result.entryScores.length)}`;
  return {
    title: `Entry at ${describeEntry(entryAt(result.grid, entry))}`,
    lines: [
      `Energizes ${countOf(result.entryScores[entry], 'tile')}, rank ${rank}`,
      ...(ofTile ? [ofTile.title, ofTile.lines[0], 'With Shift, a click selects the tile'] : []),
    ],
  };
}
