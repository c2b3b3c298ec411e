/** A number that the user chooses. */
export interface Amount {
  label: string;
  initial: number;
  min: number;
  max: number;
  step?: number;
}

/** One way to make a new input. */
export interface Recipe<Name extends string = string> {
  label: string;
  /** One sentence on what it gives. */
  about: string;
  amounts: Record<Name, Amount>;
  /** The input's name and text. */
  make(chosen: Record<Name, number>): { name: string; text: string };
  /** Called once the input is open. */
  onOpened?(): void;
}

/** What New offers for a day. */
export interface Recipes {
  title: string;
  recipes: Recipe[];
}

export const SEED: Amount = { label: 'Seed', initial: 1, min: 0, max: 999_999_999 };
