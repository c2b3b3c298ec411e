import { countOf } from '../../core/words.ts';
import type { DayAbout } from '../../ui/day/dayAbout.ts';

export const aboutBricks: DayAbout<22> = {
  name: 'Bricks',
  puzzleName: 'Sand Slabs',
  welcome:
    'Falling bricks settle into a tower: pick one to see what would come down without it, or paste your own input.',
  meanings: ['Bricks that are safe to remove', 'Bricks that fall, summed over every removal'],
  summarise: ({ stack }) => countOf(stack.count, 'brick'),
  rowPiece: /^(?=.*[\d,~])[\d,-]*~?[\d,-]*( *<- *\w+)?$|^-$/,
};
