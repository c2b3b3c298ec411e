import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, join, relative, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { hunt } from '../../core/debug/hunt/hunt.ts';
import type { HuntResult, RunProgram } from '../../core/debug/hunt/types.ts';
import { decodeText } from '../../core/input/decode.ts';
import { sampleText } from '../../core/samples.ts';
import { solve } from '../../core/solve.ts';
import { readInputFile } from '../readInputFile.ts';
import { Failure, tell, WrongCall } from '../terminal.ts';
import { readShrinkCall, type ShrinkCall } from './call.ts';
import { startGuard } from './guard.ts';
import { findPackages } from './packages.ts';
import { ProgressLine } from './ProgressLine.ts';
import { findProject, pathsNamedIn, type Project } from './project.ts';
import { ProjectCopy, type OwnFile } from './ProjectCopy.ts';
import { tellFinding, tellResult } from './report.ts';
import { runCommand } from './runCommand.ts';
import { watchSources } from './watch.ts';

interface Job extends ShrinkCall {
  own: OwnFile;
  text: string;
}

const INTERPRETER = /^(py|(python|pypy)[\d.]*|node|ruby|perl|php|lua|awk)(\.exe)?$/;
/** For the first run of any other command, which may have to build the program. */
const BUILD_SECONDS = 180;
/** An editor's one save can be several changes. */
const SETTLE_MS = 150;
const BYTE_ORDER_MARK = /^(efbbbf|fffe|feff)/;
const READS_EXAMPLE =
  'Your program got no further than the example, so that file was given each input too.';
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function shrinkCommand(args: string[]): Promise<void> {
  const call = readShrinkCall(args);
  const bytes = await readInputFile([call.file]);
  // Decoding drops the mark, and the hunt must know that the file is not plain.
  const mark = BYTE_ORDER_MARK.test(Buffer.from(bytes.subarray(0, 3)).toString('hex'))
    ? '\uFEFF'
    : '';
  const text = mark + decodeText(bytes);
  solve(text).notices.forEach(tell);
  const job = {
    ...call,
    text,
    own: { path: resolve(call.file === '-' ? 'input.txt' : call.file), bytes },
  };

  const stopped = new AbortController();
  for (const name of STOP_SIGNALS) {
    process.once(name, () => {
      process.exitCode = 128 + constants.signals[name];
      stopped.abort();
    });
  }
  process.once('exit', () => stopped.abort());
  if (call.watches) return huntOnEachSave(job, stopped.signal);
  const result = await huntAndTell(job, stopped.signal);
  if (result?.verdict === 'unclear') process.exitCode = 1;
}

async function huntOnEachSave(job: Job, stopped: AbortSignal): Promise<void> {
  while (!stopped.aborted) {
    const saved = new AbortController();
    const signal = AbortSignal.any([stopped, saved.signal]);
    const named = namedPaths(job);
    const stopWatching = watchSources(findProject(named), named, () => saved.abort());
    try {
      await huntAndTell(job, signal).catch((error: unknown) => {
        if (!(error instanceof Failure) || error instanceof WrongCall) throw error;
        tell(error.message);
      });
      if (!signal.aborted) {
        tell('\nWatching. Save your program to look again; Ctrl-C stops.');
        await once(signal, 'abort');
      }
    } finally {
      stopWatching();
    }
    if (!stopped.aborted) await setTimeout(SETTLE_MS);
  }
}

function namedPaths({ command, own }: Job): string[] {
  return pathsNamedIn(command).filter((path) => path !== own.path);
}

/** Gives nothing if it was stopped. */
async function huntAndTell(job: Job, stopped: AbortSignal): Promise<HuntResult | undefined> {
  const progress = new ProgressLine();
  const project = findProject(namedPaths(job));
  try {
    const result = await huntInCopy(job, project, progress, stopped).finally(() => progress.end());
    tell(`Done after ${result.runs} runs, in ${progress.elapsed}.`);
    await tellResult(result);
    if (result.verdict === 'unclear') tellWhatToTry(job, project);
    return result;
  } catch (error) {
    if (!stopped.aborted) throw error;
    const { best } = progress.latest;
    tell(best ? `Stopped early. Best so far: ${best.size}.` : 'Stopped early.');
    if (best) tellFinding(best);
    return undefined;
  }
}

async function huntInCopy(
  job: Job,
  project: Project,
  progress: ProgressLine,
  stopped: AbortSignal,
): Promise<HuntResult> {
  const { own, text, command, options, allowsNetwork } = job;
  const copy = new ProjectCopy(own, sampleText(solve(text).day, 'example'), project);
  const removeCopy = (): void => copy.remove();
  // An exit may come at any moment, as when whatever reads our output stops.
  process.once('exit', removeCopy);
  const guardFolder = join(copy.root, '.guard');
  mkdirSync(guardFolder);
  const guard = allowsNetwork ? undefined : await startGuard(guardFolder);
  try {
    copy.fill(findPackages(project, command), !allowsNetwork);
    const launch = {
      command: command.map((word) => copy.translate(word)),
      folder: copy.workingFolder,
      environment: copy.translateEnvironment(guard?.environment ?? process.env),
      inputFile: copy.inputFiles[0],
      signal: guard ? AbortSignal.any([stopped, guard.signal]) : stopped,
    };
    const unchecked = { ...launch, environment: { ...launch.environment, PYTHONOPTIMIZE: '1' } };
    const runProgram: RunProgram = async (input, seconds, skipsAssertions) => {
      copy.writeInput(input === text ? own.bytes : input);
      const run = await runCommand(skipsAssertions ? unchecked : launch, seconds);
      return { ...run, output: copy.untranslate(run.output), errors: copy.untranslate(run.errors) };
    };
    const search = (): Promise<HuntResult> =>
      hunt(text, runProgram, {
        ...options,
        startSeconds: INTERPRETER.test(basename(command[0])) ? undefined : BUILD_SECONDS,
        onProgress: (latest) => progress.update(latest),
      });
    const result = await search();
    const foundNoAnswer = result.verdict === 'unclear' && result.manner.parts.length === 0;
    if (!foundNoAnswer || copy.exampleFiles.length === 0) return result;
    // People who are debugging often have their program set to the example.
    copy.replaceExample();
    const again = await search();
    const notes = [...again.notes, READS_EXAMPLE];
    return again.verdict === 'unclear'
      ? result
      : { ...again, notes, runs: result.runs + again.runs };
  } finally {
    guard?.close();
    process.off('exit', removeCopy);
    removeCopy();
  }
}

function tellWhatToTry({ file }: Job, { leftOut }: Project): void {
  tell(`
Your program is run in a copy of its project, where ${file === '-' ? 'input.txt' : file} is replaced. It must read that file, or standard input, or the path given as {}. An input that is compiled in needs a command that builds. --part and --match say where its answer is, and --timeout gives it longer.`);
  const names = leftOut.slice(0, 3).map((path) => relative('.', path));
  if (names.length > 0)
    tell(
      `Too large to copy: ${names.join(', ')}${leftOut.length > names.length ? ' and more' : ''}.`,
    );
}
