import { generateBricks } from '../../core/bricks/generate.ts';
import { SEED, type Recipe, type Recipes } from '../../ui/day/recipes.ts';
import { startBuilding } from './build/hand.ts';
import { stackOf } from './build/placing.ts';

const blank: Recipe<never> = {
  label: 'Empty ground',
  about: 'Bare ground, ready for you to place bricks on.',
  amounts: {},
  make: () => ({ name: 'New stack', text: '' }),
  onOpened: () => startBuilding(stackOf('')),
};

const random: Recipe<'count' | 'side' | 'percent' | 'seed'> = {
  label: 'Random',
  about:
    'Density is how closely the bricks are packed before they fall: 100% is like a real input. The same numbers always give the same stack.',
  amounts: {
    count: { label: 'Bricks', initial: 60, min: 1, max: 100_000 },
    side: { label: 'Width of the ground', initial: 5, min: 1, max: 200 },
    percent: { label: 'Density (%)', initial: 100, min: 10, max: 400 },
    seed: SEED,
  },
  make: ({ count, side, percent, seed }) => ({
    name: `Random stack, seed ${seed}`,
    text: generateBricks({ count, width: side, depth: side, seed, density: percent / 100 }),
  }),
};

export const recipes: Recipes = { title: 'New stack', recipes: [blank, random] };
