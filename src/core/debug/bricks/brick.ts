export type Cube = [x: number, y: number, z: number];
/** The two ends in the order written, since that order can be what trips a program. */
export type BrickEnds = [Cube, Cube];

export const [X, Y, Z] = [0, 1, 2];

export function low([first, second]: BrickEnds, axis: number): number {
  return Math.min(first[axis], second[axis]);
}

export function high([first, second]: BrickEnds, axis: number): number {
  return Math.max(first[axis], second[axis]);
}

/** Cubes beyond the first along an axis. */
export function reach(brick: BrickEnds, axis: number): number {
  return high(brick, axis) - low(brick, axis);
}

export function isReversed([first, second]: BrickEnds): boolean {
  return first.some((coordinate, axis) => coordinate > second[axis]);
}

export function remap(
  brick: BrickEnds,
  axis: number,
  move: (coordinate: number) => number,
): BrickEnds {
  const moved = (end: Cube): Cube => end.with(axis, move(end[axis])) as Cube;
  return [moved(brick[0]), moved(brick[1])];
}

function brickOf([x1, y1, z1, x2, y2, z2]: number[]): BrickEnds {
  return [
    [x1, y1, z1],
    [x2, y2, z2],
  ];
}

/** Reads text that the solver has cleaned and accepted. */
export function readBricks(cleanText: string): BrickEnds[] {
  const lines = cleanText.trimEnd().split('\n');
  return lines.map((line) => brickOf(line.split(/[,~]/).map(Number)));
}

export function writeBricks(bricks: BrickEnds[]): string {
  return bricks.map(([first, second]) => `${first.join()}~${second.join()}\n`).join('');
}
