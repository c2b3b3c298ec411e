const MOST_LINES_NAMED = 8;

/** Supporters by their lines: "the bricks on lines 4, 9". */
export function describeLines(lines: number[]): string {
  if (lines.length === 0) return 'the ground';
  if (lines.length === 1) return `the brick on line ${lines[0]}`;
  if (new Set(lines).size === 1)
    return `the brick on line ${lines[0]}, counted ${lines.length} times`;
  if (lines.length > MOST_LINES_NAMED) return `${lines.length} bricks`;
  return `the bricks on lines ${lines.toSorted((a, b) => a - b).join(', ')}`;
}

export function describeLanding(
  { bottom, top }: { bottom: number; top: number },
  supporters: string,
): string {
  return `land at ${describeHeights(bottom, top)}, on ${supporters}`;
}

export function describeHeights(bottom: number, top: number): string {
  return top === bottom ? `z = ${bottom}` : `z = ${bottom} to ${top}`;
}
