// A worker cannot measure its memory, and running out of it ends the whole process. So the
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
  const { push } = Array.prototype;
  Array.prototype.push = function (...items: unknown[]): number {
    spend(Array.isArray(items[0]) ? items[0].length : 1, this.length);
    return push.apply(this, items);
  };
  for (const name of ['concat', 'flat', 'flatMap']) watchMaker(Array.prototype, name, true);
  for (const name of ['fill', 'map', 'slice']) watchMaker(Array.prototype, name, false);
  watchMaker(Array, 'from', false);
  watchMaker(Object.getPrototypeOf(Uint8Array.prototype), 'fill', false);
}

/** Counts the items of each array that a method gives. `grows`: it can be longer than its source. */
function watchMaker(owner: object, name: string, grows: boolean): void {
  const make = Reflect.get(owner, name) as (...values: unknown[]) => unknown[];
  Reflect.set(owner, name, function (this: unknown, ...values: unknown[]): unknown[] {
    const made = make.apply(this, values);
    spend(made.length, grows ? made.length : 0);
    return made;
  });
}

/** `length` is that of an array which is growing. */
function spend(items: number, length: number): void {
  itemsLeft -= items;
  if (itemsLeft >= 0 && length <= LONGEST_ARRAY) return;
  throw new RangeError('Out of memory: an array keeps growing');
}
