import { generateGrid } from '../../core/beams/generate.ts';
import { SEED, type Amount, type Recipe, type Recipes } from '../../ui/day/recipes.ts';
import { setEditing } from './state/edits.ts';

function sides(initial: number): Record<'width' | 'height', Amount> {
  const side = { initial, min: 1, max: 1000 };
  return { width: { label: 'Columns', ...side }, height: { label: 'Rows', ...side } };
}

const blank: Recipe<'width' | 'height'> = {
  label: 'Blank',
  about: 'An empty grid, ready for you to paint mirrors and splitters on.',
  amounts: sides(12),
  make: ({ width, height }) => ({
    name: 'New grid',
    text: `${'.'.repeat(width)}\n`.repeat(height),
  }),
  onOpened: () => setEditing(true),
};

const random: Recipe<'width' | 'height' | 'percent' | 'seed'> = {
  label: 'Random',
  about:
    'Density is the share of tiles that hold a mirror or splitter: 10% in a real input. The same numbers always give the same grid.',
  amounts: {
    ...sides(40),
    percent: { label: 'Density (%)', initial: 10, min: 1, max: 100 },
    seed: SEED,
  },
  make: ({ percent, ...rest }) => ({
    name: `Random grid, seed ${rest.seed}`,
    text: generateGrid({ ...rest, density: percent / 10 }),
  }),
};

export const recipes: Recipes = { title: 'New grid', recipes: [blank, random] };
