import { constants } from 'node:os';
import { analyse } from '../core/analyse.ts';
import { CATALOGUES } from '../core/debug/catalogue.ts';
import { decodeText } from '../core/input/decode.ts';
import { readInputFile } from './readInputFile.ts';
import { readShrinkCall, type ShrinkCall } from './shrinkCall.ts';
import { ShrinkReport } from './ShrinkReport.ts';
import { Failure, tell } from './terminal.ts';
import { UserProgram } from './UserProgram.ts';

/** Time for the first run, which may include compiling. */
const FIRST_RUN_SECONDS = 600;

export async function shrinkCommand(args: string[]): Promise<void> {
  const call = readShrinkCall(args);
  const bytes = await readInputFile(call.files);
  const program = new UserProgram(call.command, call.pattern);
  const report = new ShrinkReport();
  process.once('exit', () => program.dispose());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      report.finish('Stopped early. Best so far');
      process.exit(128 + constants.signals[signal]);
    });
  }
  await shrinkFile(bytes, call, program, report);
}

async function shrinkFile(
  bytes: Uint8Array,
  { part, seconds }: ShrinkCall,
  program: UserProgram,
  report: ShrinkReport,
): Promise<void> {
  const text = decodeText(bytes);
  const analysis = analyse(text);
  const { day, cleanText = text, notices } = analysis;
  const right = analysis[`part${part}`];
  const dress = inStyleOf(text);
  notices.forEach(tell);

  tell('Running your program on the whole input.');
  const started = performance.now();
  const wrong = await firstAnswer(program, bytes, seconds);
  const limit = seconds ?? Math.max(2, Math.ceil((3 * (performance.now() - started)) / 1000));
  if (wrong === BigInt(right)) return tell(`Your program is right: part ${part} is ${right}.`);
  tell(`It prints ${wrong}; part ${part} is ${right}.`);
  const otherPart = part === 1 ? 2 : 1;
  if (wrong === BigInt(analysis[`part${otherPart}`])) {
    tell(`That is the answer to part ${otherPart}. If it prints both, pick one with --match.`);
  }

  const tidied = Buffer.from(dress(cleanText));
  if (!tidied.equals(bytes) && (await firstAnswer(program, tidied, seconds)) === BigInt(right)) {
    return tell(
      'It is right on a tidied copy, so the fault is in reading the file: look for a byte-order mark, blank lines, spaces or other text around the data.',
    );
  }

  report.found({ day, text: dress(cleanText), right, wrong });
  const shrinker = CATALOGUES[day].shrink(cleanText);
  for (let next = shrinker.next(); !next.done;) {
    const candidate = { day, text: dress(next.value), right: analyse(next.value)[`part${part}`] };
    const run = await program.run(candidate.text, limit);
    const stillWrong = 'answer' in run && run.answer !== BigInt(candidate.right);
    if (stillWrong) report.found({ ...candidate, wrong: run.answer });
    report.count(run);
    next = shrinker.next(stillWrong);
  }
  report.finish('Smallest found');
}

async function firstAnswer(
  program: UserProgram,
  input: Uint8Array,
  seconds = FIRST_RUN_SECONDS,
): Promise<bigint> {
  const run = await program.run(input, seconds);
  if ('answer' in run) return run.answer;
  const message = `Your program ${run.failure} on the whole input, so there is no wrong answer to shrink.`;
  throw new Failure(`${message}\n${run.errors}`.trimEnd());
}

/** Keeps the file's line ends, and its final one or lack of one: the fault may lie in those. */
function inStyleOf(original: string): (cleanText: string) => string {
  const lineEnd = original.includes('\r\n') ? '\r\n' : '\n';
  const ending = original.endsWith('\n') ? lineEnd : '';
  return (cleanText) => cleanText.trimEnd().replaceAll('\n', lineEnd) + ending;
}
