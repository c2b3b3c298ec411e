import { entryAt } from '../../core/beams/entries.ts';
import { getSolved } from '../../workspace/workspace.ts';
import type { DayViews } from '../../ui/day/dayViews.ts';
import { BeamDetails } from './panels/BeamDetails.tsx';
import { BeamStage } from './BeamStage.tsx';
import { beamFindings } from './state/findings.ts';
import './beams.css';

async function* entryScoreLines(): AsyncIterable<string> {
  const { grid, entryScores } = getSolved(16).result;
  const { csvLines } = await import('../../export/csv.ts');
  yield* csvLines(['row', 'column', 'heading', 'energized'], entryScores.length, (entry) => {
    const { row, column, heading } = entryAt(grid, entry);
    return [row, column, heading, entryScores[entry]];
  });
}

export const beamViews: DayViews = {
  Stage: BeamStage,
  Details: BeamDetails,
  findings: beamFindings,
  keys: [
    ['Arrows', 'Move over the tiles, and out onto the bars'],
    ['PgUp PgDn Home End', 'Move ten tiles up, down, left, right'],
    ['Enter', 'Pin the entry, or select or edit the tile'],
    ['Enter+Arrows', 'Paint, or select a region, while editing'],
    ['Shift+Enter', 'Select an edge tile'],
    ['[ ]', 'Previous entry, next entry'],
    ['B', 'Best entry'],
    ['E', 'Edit tiles'],
    ['+ - 0', 'Zoom in, zoom out, fit'],
    ['Shift+Arrows', 'Pan'],
    ['Esc', 'Clear the selection and stop editing'],
  ],
  dataFiles: [
    {
      label: 'Entry scores as CSV',
      fileName: 'entry-scores.csv',
      pieces: entryScoreLines,
      spoils: true,
    },
  ],
};
