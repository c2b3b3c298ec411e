import type { GridResult } from '../../../core/analyse.ts';
import { LARGEST_LOOP } from '../../../core/beams/analysis.ts';
import { describeEntry, entryAt } from '../../../core/beams/entries.ts';
import { TILE_CHARACTERS, type Grid, type TilePosition } from '../../../core/beams/grid.ts';
import { HEADINGS } from '../../../core/beams/rules.ts';
import { UNREACHED } from '../../../core/beams/trace.ts';
import type { Description } from '../../../ui/stage/Tooltip.tsx';
import { countOf, formatNumber } from '../../../core/words.ts';
import { countAbove } from '../draw/bars.ts';
import type { Target } from '../state/pointer.ts';
import { isInside, tileIndex } from '../tiles.ts';
import type { Traces } from '../viewScene.ts';

export const KIND_NAMES = ['Empty', 'Mirror', 'Mirror', 'Splitter', 'Splitter'].map((name, kind) =>
  kind === 0 ? name : `${name} ${TILE_CHARACTERS[kind]}`,
);

export function nameTile(grid: Grid, at: TilePosition): string {
  const kind = KIND_NAMES[grid.tiles[tileIndex(grid, at)]];
  return `Row ${at.row}, column ${at.column}: ${kind.toLowerCase()}`;
}

/** A tile as the pinned beam finds it, whatever is being previewed. */
export function describeTile({ result, pinned }: Traces, at: TilePosition): Description {
  const tile = tileIndex(result.grid, at);
  const step = pinned.tileSteps[tile];
  const headings = HEADINGS.filter((_, direction) => pinned.tileHeadings[tile] & (1 << direction));
  const all = formatNumber(result.entryScores.length);
  const loop = result.tileLoops[tile];
  const loopName = loop & LARGEST_LOOP ? 'the largest loop' : 'a smaller loop';
  return {
    title: nameTile(result.grid, at),
    lines: [
      step === UNREACHED
        ? 'The beam shown leaves it dark'
        : `Lit at step ${formatNumber(step)}; light comes in heading ${headings.join(', ')}`,
      `Lit from ${formatNumber(result.tileEntryCounts[tile])} of the ${all} entries`,
      ...(loop ? [`On ${loopName}, where light can go round for ever`] : []),
    ],
  };
}

/** Entries with equal scores share a rank. */
export function rankOf(result: GridResult, entry: number): number {
  return 1 + countAbove(result, result.entryScores[entry]);
}

export function describeTarget(
  traces: Traces,
  { tile, entry }: Target,
  hidesScore: (entry: number) => boolean,
): Description | null {
  const { result } = traces;
  const { grid, entryScores } = result;
  const ofTile = tile && isInside(grid, tile) ? describeTile(traces, tile) : null;
  if (entry === undefined || entry >= entryScores.length) return ofTile;
  const rank = `${formatNumber(rankOf(result, entry))} of ${formatNumber(entryScores.length)}`;
  return {
    title: `Entry at ${describeEntry(entryAt(grid, entry))}`,
    lines: [
      ...(hidesScore(entry)
        ? []
        : [`Energizes ${countOf(entryScores[entry], 'tile')}, rank ${rank}`]),
      ...(ofTile ? [ofTile.title, ofTile.lines[0]] : []),
      ofTile
        ? 'Click to shine a beam from here, or Shift+click to select the tile'
        : 'Click to shine a beam from here',
    ],
  };
}
