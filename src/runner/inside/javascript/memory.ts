// A worker cannot measure its memory, and running out of it ends the whole process. So the two
// calls by which programs grow without end are watched.

/** Even on a real input, no list of a solution comes near this. */
const LONGEST_ARRAY = 10_000_000;
/** Items that a run may create in all, on an input that is no longer than `SHORT_INPUT`. */
const MOST_ITEMS = 100_000_000;
const SHORT_INPUT = 2000;

let itemsLeft = Infinity;

export function allowMemoryFor(input: string): void {
  itemsLeft = input.length <= SHORT_INPUT ? MOST_ITEMS : Infinity;
}

export function stopWatchingMemory(): void {
  itemsLeft = Infinity;
}

export function watchMemory(): void {
  const { push, fill } = Array.prototype;
  Array.prototype.push = function (...items: unknown[]): number {
    itemsLeft -= Array.isArray(items[0]) ? items[0].length : 1;
    if (itemsLeft < 0 || this.length > LONGEST_ARRAY) throw outOfMemory();
    return push.apply(this, items);
  };
  Array.prototype.fill = function (...values): unknown[] {
    itemsLeft -= this.length;
    if (itemsLeft < 0) throw outOfMemory();
    return fill.apply(this, values);
  };
}

function outOfMemory(): Error {
  return new RangeError('Out of memory: an array keeps growing');
}
