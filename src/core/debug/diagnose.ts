import { openCase, type Case } from './catalogue.ts';
import type { Described, Mistake, Model, Part } from './mistake.ts';

interface Suspect {
  mistake: Mistake<Described>;
  way: Described;
}

/**
 * Known mistakes that give exactly `answer`. Empty when it is right, or when none does.
 * @throws InputError when the text is not a puzzle input.
 */
export function diagnose(
  text: string,
  part: Part,
  answer: number,
): { id: string; title: string }[] {
  if (part !== 1 && part !== 2) throw new RangeError('The part must be the number 1 or 2.');
  if (typeof answer !== 'number') throw new TypeError('The answer must be a number.');
  const suspects = findSuspects(openCase(text, part), answer);
  return suspects.map(({ mistake: { id, title } }) => ({ id, title }));
}

export function findSuspects(
  { catalogue: { mistakes }, model, right }: Case,
  answer: number,
  report?: (fraction: number) => void,
): Suspect[] {
  if (answer === right || !Number.isInteger(answer)) return [];
  return mistakes.flatMap((mistake, index) => {
    const reportWay = (done: number): void => report?.((index + done) / mistakes.length);
    const way = mistake.sweep
      ? bisect(mistake.ways, model, answer, reportWay)
      : mistake.ways.find((each, tried, ways) => {
          reportWay(tried / ways.length);
          return model.answer(each, answer) === answer;
        });
    return way ? [{ mistake, way }] : [];
  });
}

function bisect<Way>(
  ways: Way[],
  model: Model<Way>,
  answer: number,
  report: (done: number) => void,
): Way | undefined {
  for (let [from, to] = [0, ways.length]; from < to;) {
    report(1 - Math.log(to - from + 1) / Math.log(ways.length + 1));
    const middle = (from + to) >> 1;
    const printed = model.answer(ways[middle], answer);
    if (printed === answer) return ways[middle];
    if (printed < answer) from = middle + 1;
    else to = middle;
  }
  return undefined;
}
