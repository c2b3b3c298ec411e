// Tells how a hunt ended. Only the failing input goes to standard output.
import { startAnalysis } from '../../core/analyse.ts';
import { CATALOGUES } from '../../core/debug/catalogue.ts';
import type {
  Answer,
  Fault,
  Finding,
  HuntResult,
  LikelyMistake,
  Run,
} from '../../core/debug/hunt/types.ts';
import { plainText } from '../../core/debug/hunt/numbers.ts';
import { encodeLink } from '../../core/link/linkFormat.ts';
import { DEFAULT_PORT } from '../help.ts';
import { tell } from '../terminal.ts';

const NO_NUMBER: Partial<Record<Fault, string>> = { hang: 'never ends', crash: 'crashes' };
const LINES_QUOTED = 12;
const LONGEST_LINE = 200;
/** A link to a longer text would fill the screen. Padding packs to almost nothing. */
const LONGEST_LINKED = 2000;

export async function tellResult(result: HuntResult): Promise<void> {
  const { summary, notes, setAside } = result;
  tell(`\n${summary}`);
  if (result.verdict === 'faulty') {
    tellFinding(result.finding);
  } else if (result.verdict === 'right') {
    for (const answer of result.trial.answers)
      tell(`Part ${answer.part}: ${answer.right}${sourceOf(answer)}`);
    if (result.trial.answers.length === 1)
      tell('If it prints the other part too, ask for that with --part.');
  } else {
    tellRun(result.trial.run);
  }
  for (const note of notes) tell(`\n${note}`);
  if (setAside.length > 0) tell('\nRuns that were set aside:');
  for (const { why } of setAside) tell(indent(why));
  if (result.verdict === 'faulty') await tellWhatShouldHappen(result.finding, result.mistakes);
}

export function tellFinding({ input, excerpt, answer, fault, run }: Finding): void {
  tell('');
  if (process.stdout.isTTY && excerpt) {
    tell(
      `${excerpt.trimEnd()}\n\nThat is the corner that matters. Add > tiny.txt to save the whole grid.\n`,
    );
  } else {
    process.stdout.write(input);
    // The two streams may well end up in one place.
    tell(input.endsWith('\n') ? '' : '\n');
  }
  tell(`Right answer: ${answer.right}`);
  tell(`Your program: ${answer.printed ?? NO_NUMBER[fault] ?? fault}`);
  tell(`That is part ${answer.part}${sourceOf(answer)}.`);
  if (fault !== 'wrong answer') tellRun(run);
}

function sourceOf({ line }: Answer): string {
  return line === undefined ? '' : `, read from the line "${line}"`;
}

function tellRun({ output, errors }: Run): void {
  for (const [heading, text] of [
    ['It printed:', output],
    ['On standard error:', errors],
  ]) {
    const lines = plainText(text)
      .trimEnd()
      .split(/\r?\n/)
      .filter((line) => !/^\s+at .*\(?node:|^$/.test(line));
    const quoted = lines.slice(-LINES_QUOTED).map((line) => indent(line.slice(0, LONGEST_LINE)));
    if (lines.length > 0)
      tell(
        ['', heading, ...(lines.length > LINES_QUOTED ? [indent('…')] : []), ...quoted].join('\n'),
      );
  }
}

async function tellWhatShouldHappen(
  { input, excerpt, answer }: Finding,
  mistakes: LikelyMistake[],
): Promise<void> {
  const { day, cleanText: text = input } = startAnalysis(input).answers;
  const spot = mistakes.at(0)?.spot;
  const { lines, where, view } = CATALOGUES[day].picture({
    text,
    excerpt,
    part: answer.part,
    spot,
  });
  for (const [index, { title, how, evidence, explanation, fix, weak }] of mistakes.entries()) {
    const heading = index > 0 ? 'Or' : weak ? 'Possible mistake' : 'Likely mistake';
    tell(`\n${heading}: ${title}${how ? ` (${how})` : ''}.`);
    const first = index === 0 && spot ? [`It first goes wrong at ${where}. ${spot.note}`] : [];
    tell(
      [explanation, ...(index === 0 ? [evidence] : []), ...first, `Fix: ${fix}`]
        .map(indent)
        .join('\n'),
    );
  }
  if (lines.length > 0) tell(['\nWhat should happen:\n', ...lines.map(indent)].join('\n'));
  if ((excerpt ?? text).length > LONGEST_LINKED) return;
  const link = `http://127.0.0.1:${DEFAULT_PORT}/#${await encodeLink({ day, input: { text }, view })}`;
  tell(`\nTo see it in the page, run beams-and-bricks and open:\n${link}`);
}

function indent(line: string): string {
  return line && `  ${line}`;
}
