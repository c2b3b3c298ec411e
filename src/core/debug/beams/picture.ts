import { range } from 'd3-array';
import { describeEntry, PART_1_ENTRY } from '../../beams/entries.ts';
import { traceBeam } from '../../beams/trace.ts';
import { PUZZLES } from '../../puzzles.ts';
import { GAP, LARGEST_SIDE, type Pictured, type TextPicture } from '../textPicture.ts';

export function gridInText({ text, excerpt = text, part, spot }: Pictured): TextPicture {
  const { grid, best } = PUZZLES[16].analyse(text).finish();
  const tileSpot = spot && 'tile' in spot ? spot : undefined;
  const entry = part === 1 ? PART_1_ENTRY : best;
  const { tileHeadings, energized } = traceBeam(grid, entry);
  const rows = excerpt.trimEnd().split('\n');
  const drawn = rows.map((tiles, row) => {
    const lit = range(tiles.length).map((column) =>
      tileHeadings[row * grid.width + column] ? '#' : '.',
    );
    return `${tiles.split('').join(' ')}${GAP}${lit.join(' ')}`;
  });
  const corner = excerpt === text ? '' : ' This is the top left corner.';
  const caption = `The beam that enters at ${describeEntry(entry)} energizes ${energized} tiles (#).${corner}`;
  const otherEntry = tileSpot && describeEntry(tileSpot.entry) !== describeEntry(entry);
  return {
    lines: Math.max(rows.length, rows[0].length) > LARGEST_SIDE ? [] : [...drawn, '', caption],
    where:
      tileSpot &&
      `row ${tileSpot.tile.row}, column ${tileSpot.tile.column}${otherEntry ? `, for the beam that enters at ${describeEntry(tileSpot.entry)}` : ''}`,
    view: { entry: tileSpot?.entry ?? entry, selectedTile: tileSpot?.tile },
  };
}
