// Bricks are numbered in three ways. A plain number passes for any of them, but none for another.

declare const numbering: unique symbol;
type Numbered<Way> = number & { readonly [numbering]?: Way };

/** A position in the present input, from 0. Every per-brick array is indexed by it. */
export type Brick = Numbered<'brick'>;

/** A position in the drop order, from 0. */
export type Rank = Numbered<'rank'>;

/** A position in the input as it was opened, which a brick keeps through edits. */
export type Identity = Numbered<'identity'>;

/** An array that holds bricks. */
export interface Bricks extends Int32Array {
  [index: number]: Brick;
}
