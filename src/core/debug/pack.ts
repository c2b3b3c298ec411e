import type { Day } from '../days.ts';
import { CATALOGUES, openCase } from './catalogue.ts';
import type { Described, Mistake, Part } from './mistake.ts';

/** An input to try a program on by hand. */
export interface TinyInput {
  /** Exactly what to give the program. */
  text: string;
  right: number;
  /** What the user must know or do before trying it. */
  first?: string;
  /** Its invisible characters matter, so it is offered as a file and not to copy. */
  asFile: boolean;
}

export interface PackInput extends TinyInput {
  /** The mistakes that it shows, each with the answer that it gives. */
  catches: { title: string; wrong: number }[];
}

/** Tiny inputs that between them catch every known mistake that can spoil this part. */
export function tinyPack(day: Day, part: Part): PackInput[] {
  const { mistakes, pack } = CATALOGUES[day];
  const caught = new Set<Described>();

  function tryOn(text: string, suspects: Mistake<Described>[]): PackInput[] {
    const { right, model } = openCase(text, part);
    const caughtBefore = caught.size;
    const catches = suspects.flatMap(({ title, ways, special }) => {
      const wrongs = (special?.way ? [special.way] : ways).flatMap((way) => {
        const wrong = model.answer(way);
        if (wrong !== right) caught.add(way);
        return wrong === right ? [] : [wrong];
      });
      return [...new Set(wrongs)].map((wrong) => ({ title, wrong }));
    });
    return caught.size > caughtBefore ? [{ text, right, asFile: false, catches }] : [];
  }

  const ordinary = mistakes.filter(({ special }) => !special);
  return [
    ...pack.flatMap((text) => tryOn(text, ordinary)),
    ...mistakes.flatMap((mistake) => {
      if (!mistake.special) return [];
      const { text, first, asFile } = mistake.special;
      return tryOn(text, [mistake]).map((input) => ({ ...input, first, asFile }));
    }),
  ];
}
