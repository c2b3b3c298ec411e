// A text box cannot hold a very long text, so such a text is mended through a passage of it.

import type { Surroundings } from './pieces.ts';

/** Characters on each side of the place of interest: several rows even of the widest grid. */
const REACH = 10_000;

/** What is left out of a passage around `offset`. It ends at line ends where there are any. */
export function surroundingsOf(text: string, offset: number): Surroundings {
  const from = Math.max(0, offset - REACH);
  const [earlier, later] = [text.slice(from, offset), text.slice(offset, offset + REACH)];
  const start = from === 0 ? 0 : from + earlier.indexOf('\n') + 1;
  const isLast = later.length < REACH || !later.includes('\n');
  const end = offset + (isLast ? later.length : later.lastIndexOf('\n') + 1);
  return { before: text.slice(0, start), after: text.slice(end) };
}

/** What lies between the surroundings, unless the text has changed outside them too. */
export function passageIn(text: string, { before, after }: Surroundings): string | undefined {
  const end = text.length - after.length;
  const fits =
    end >= before.length && text.slice(0, before.length) === before && text.slice(end) === after;
  return fits ? text.slice(before.length, end) : undefined;
}
