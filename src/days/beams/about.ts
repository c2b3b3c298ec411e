import { describeEntry } from '../../core/beams/entries.ts';
import { formatNumber } from '../../core/words.ts';
import type { DayAbout } from '../../ui/day/dayAbout.ts';

export const aboutBeams: DayAbout<16> = {
  name: 'Beams',
  puzzleName: 'The Floor Will Be Lava',
  welcome:
    'A beam of light bounces round a grid of mirrors: pick an edge to send it in, or paste your own input to see how many tiles it lights.',
  meanings: ['Tiles lit from the top left, heading east', 'Most tiles lit from any edge'],
  aboutPart2: ({ best }) => `Most lit, from ${describeEntry(best)}`,
  summarise: ({ grid }) => `${formatNumber(grid.width)} × ${formatNumber(grid.height)} tiles`,
  rowPiece: /^[./\\|-]+$/,
};
