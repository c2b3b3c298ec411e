// A worker cannot measure its memory, and running out of it ends the whole process. So what a
// program makes is counted, roughly and in words of eight bytes, whether or not it is kept.
import { Stopped, type Process } from './Process.ts';

/** Even on a real input, no collection of a solution comes near this. */
const LARGEST_COLLECTION = 10_000_000;
/** On a real input, a right program may make any amount. This many characters are far fewer. */
const SHORT_INPUT = 2000;
/** A padded grid is long, but has no more than this that are not blank. A real one has over 1,000. */
const FEW_TILES = 200;
/** What a run on a short input may make in all. */
const MOST_WORDS = { atLeast: 100_000_000, perCharacter: 8000 };
const WORDS_PER_OBJECT = 8;
/** For an entry of a set or a map. */
const WORDS_PER_ENTRY = 6;

let wordsLeft = Infinity;
let watched: Process | undefined;

export function allowMemoryFor(process: Process, input: string): void {
  const isShort = input.length <= SHORT_INPUT || input.replace(/[.\s]/g, '').length <= FEW_TILES;
  wordsLeft = isShort ? MOST_WORDS.atLeast + MOST_WORDS.perCharacter * input.length : Infinity;
  watched = process;
}

export function stopWatchingMemory(): void {
  watched = undefined;
}

/** The program's literals, `new` and `+=` pass through this: see compile.ts. */
export function made<Value>(value: Value): Value {
  if (wordsLeft !== Infinity) spend(wordsIn(value));
  return value;
}

export function watchMemory(): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items: unknown[]): number {
    spend(items.length + wordsInText(items[0]), this.length);
    return push.apply(this, items);
  };
  watchAdder(Set.prototype, 'add');
  watchAdder(Map.prototype, 'set');
  for (const name of ['concat', 'fill', 'filter', 'flat', 'flatMap', 'map', 'slice'])
    watchMaker(Array.prototype, name);
  watchMaker(Array, 'from');
  watchMaker(String.prototype, 'split');
  watchMaker(JSON, 'parse');
}

function watchAdder(owner: object, name: string): void {
  const add = Reflect.get(owner, name) as (key: unknown, value: unknown) => unknown;
  Reflect.set(owner, name, function (this: Set<unknown>, key: unknown, value: unknown): unknown {
    const { size } = this;
    add.call(this, key, value);
    if (this.size > size) spend(WORDS_PER_ENTRY + wordsInText(key), size);
    return this;
  });
}

function watchMaker(owner: object, name: string): void {
  const make = Reflect.get(owner, name) as (...values: unknown[]) => unknown;
  Reflect.set(owner, name, function (this: unknown, ...values: unknown[]): unknown {
    return made(make.apply(this, values));
  });
}

function wordsIn(value: unknown): number {
  if (typeof value !== 'object') return wordsInText(value);
  if (Array.isArray(value)) return WORDS_PER_OBJECT + value.length;
  if (ArrayBuffer.isView(value)) return WORDS_PER_OBJECT + value.byteLength / 8;
  const isCollection = value instanceof Set || value instanceof Map;
  return WORDS_PER_OBJECT + (isCollection ? WORDS_PER_ENTRY * value.size : 0);
}

function wordsInText(value: unknown): number {
  return typeof value === 'string' ? WORDS_PER_OBJECT + value.length / 8 : 0;
}

/** `size` is that of a collection which is growing. */
function spend(words: number, size = 0): void {
  wordsLeft -= words;
  if (!watched || (wordsLeft >= 0 && size <= LARGEST_COLLECTION)) return;
  watched.fail(new Stopped('Stopped, since it keeps taking memory:'));
  watched.checkTime();
}
