import { describeEntry } from '../core/beams/entries.ts';
import type { Day } from '../core/days.ts';
import type { DayAbout } from '../ui/dayAbout.ts';

const beamsAbout: DayAbout<16> = {
  name: 'Beams',
  welcome:
    'A beam of light bounces round a grid of mirrors: pick an edge to send it in, or paste your own input to see how many tiles it lights.',
  meanings: ['Tiles lit from the top left, heading east', 'Most tiles lit from any edge'],
  aboutPart2: ({ best }) => describeEntry(best),
};

const bricksAbout: DayAbout<22> = {
  name: 'Bricks',
  welcome:
    'Falling bricks settle into a tower: pick one to see what would come down without it, or paste your own input.',
  meanings: ['Bricks that are safe to remove', 'Bricks that fall, summed over every removal'],
};

const DAY_ABOUTS: { [D in Day]: DayAbout<D> } = { 16: beamsAbout, 22: bricksAbout };

export function aboutDay(day: Day): DayAbout {
  return DAY_ABOUTS[day];
}
