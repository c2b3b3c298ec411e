// A literal `{ x, y }` fits either space, but a point of one is refused where the other is wanted.

/** In CSS pixels from the top left corner of a view. */
export interface ViewPoint {
  x: number;
  y: number;
  readonly space?: 'view';
}

/** In a flat picture's own units: tiles on the grid, slots in the graph. */
export interface WorldPoint {
  x: number;
  y: number;
  readonly space?: 'world';
}
