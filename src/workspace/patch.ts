/** Replaces `length` characters at `start` with `text`. */
export interface Patch {
  start: number;
  length: number;
  text: string;
}

export function applyPatch(target: string, { start, length, text }: Patch): string {
  return target.slice(0, start) + text + target.slice(start + length);
}

/** How many items two lists share at their start, and how many of the others at their end. */
export function sharedEnds<Item>(
  one: ArrayLike<Item>,
  other: ArrayLike<Item>,
): { head: number; tail: number } {
  const shorter = Math.min(one.length, other.length);
  let head = 0;
  while (head < shorter && one[head] === other[head]) head++;
  let tail = 0;
  while (tail < shorter - head && one[one.length - 1 - tail] === other[other.length - 1 - tail])
    tail++;
  return { head, tail };
}

/** The smallest single patch from one text to the other. */
export function diff(from: string, to: string): Patch {
  const { head, tail } = sharedEnds(from, to);
  return { start: head, length: from.length - head - tail, text: to.slice(head, to.length - tail) };
}
