import { create } from 'zustand';
import type { Recipe } from '../../ui/day/recipes.ts';

type Chosen = Record<string, number>;

/** Kept from one opening of the dialog to the next, so that trying another seed is one change. */
const useChosen = create(() => new Map<Recipe, Chosen>());

function initialOf({ amounts }: Recipe): Chosen {
  return Object.fromEntries(Object.entries(amounts).map(([name, { initial }]) => [name, initial]));
}

export function useAmounts(recipe: Recipe): [Chosen, (name: string, value: number) => void] {
  const chosen = useChosen((all) => all.get(recipe)) ?? initialOf(recipe);
  const choose = (name: string, value: number): void =>
    useChosen.setState((all) => new Map(all).set(recipe, { ...chosen, [name]: value }), true);
  return [chosen, choose];
}
