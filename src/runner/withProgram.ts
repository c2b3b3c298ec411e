import type { Run, RunProgram } from '../core/debug/hunt/types.ts';
import { languageOf } from './languages.ts';
import { CannotRun } from './program.ts';
import type { Offer, RunReport, RunRequest, Setup, Task } from './protocol.ts';
import type { RuntimeName } from './runtimes.ts';
import { NoReply, type Sandbox } from './Sandbox.ts';
import { giveBack, START_SECONDS, takeSandbox, type ShowProgress } from './sandboxes.ts';

/** A runtime stops a program itself. If it cannot, the sandbox is closed this much later. */
const GRACE_SECONDS = 2;
/** A cancelled run that ends this soon spares the next hunt the start of a new sandbox. */
const CANCEL_MILLISECONDS = 400;

/** In characters. On so short an input, only a runaway recursion goes deep. */
const TINY_INPUT = 300;

/** Files and standard input are always on offer. Anything more might change what a program does. */
const OFFERS: Offer[] = [
  { asArgument: false, asExample: false },
  { asArgument: true, asExample: false },
  { asArgument: false, asExample: true },
];

/**
 * Lets `job` run the program as often as it likes, one run at a time, until `signal` aborts.
 * It settles only once the sandbox is free for the next program.
 * @throws CannotRun for another language, or when the program needs a module that is not here.
 */
export async function withProgram<Result>(
  setup: Setup,
  signal: AbortSignal,
  report: ShowProgress,
  job: (run: RunProgram) => Promise<Result>,
): Promise<Result> {
  const runner = new ProgramRunner(setup, signal, report);
  let lastRun: Promise<Run> | undefined;
  try {
    return await job(
      (input, seconds, skipsAssertions = false) =>
        (lastRun = runner.run({ input, seconds, skipsAssertions })),
    );
  } finally {
    // A job in a worker passes on only the message of a run's error, so that is thrown again here.
    await Promise.resolve(lastRun).finally(() => runner.finish());
  }
}

class ProgramRunner {
  readonly #setup: Setup;
  readonly #runtime: RuntimeName;
  readonly #signal: AbortSignal;
  readonly #report: ShowProgress;
  #sandbox?: Sandbox;
  /** The offer that the program took, once it has taken one. */
  #offer?: Offer;
  #hasOverflowed = false;

  constructor(setup: Setup, signal: AbortSignal, report: ShowProgress) {
    const { name, runtime } = languageOf(setup.program.main);
    if (!runtime)
      throw new CannotRun(`The page runs Python, JavaScript and TypeScript, but not ${name}.`);
    this.#setup = setup;
    this.#runtime = runtime;
    this.#signal = signal;
    this.#report = report;
  }

  async run(task: Task): Promise<Run> {
    const report = await this.#runWithBestOffer(task);
    if (report.missingModule) {
      throw new CannotRun(
        `Your program needs ${report.missingModule}, which is neither built in nor among the files that you brought.`,
        report.missingModule,
      );
    }
    const { ending, output, errors } = report;
    return { ending, output, errors, seconds: report.seconds };
  }

  async #runWithBestOffer(task: Task): Promise<RunReport> {
    if (this.#offer) return this.#runWithinStack(this.#offer, task);
    const reports: RunReport[] = [];
    for (const offer of OFFERS) {
      if (offer.asExample && !reports[0].readExample) break;
      const report = await this.#runWithinStack(offer, task);
      if (report.readInput) this.#offer = offer;
      if (report.readInput || report.ending === 'timed out') return report;
      reports.push(report);
    }
    // If it crashes either way, the want of an argument must not be what is shown.
    return reports.find(({ ending }) => ending === 'finished') ?? reports[1];
  }

  /** An overflow costs a new start of Python, so a runaway recursion is allowed only one. */
  async #runWithinStack(offer: Offer, task: Task): Promise<RunReport> {
    const isTiny = task.input.length <= TINY_INPUT;
    const isShallow = isTiny && this.#hasOverflowed;
    const report = await this.#runOnce({ ...offer, ...task, isShallow });
    if (!report.isTooDeep) return report;
    if (!isTiny || isShallow) {
      throw new CannotRun('Your program recurses deeper than Python can in a browser.');
    }
    this.#hasOverflowed = true;
    return this.#runWithinStack(offer, task);
  }

  async #runOnce(request: RunRequest): Promise<RunReport> {
    const sandbox = await this.#open();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const closeSoon = (): void => {
      timer = setTimeout(() => sandbox.close(new Error('Cancelled.')), CANCEL_MILLISECONDS);
    };
    this.#signal.addEventListener('abort', closeSoon);
    try {
      const report = await sandbox.ask(
        (runtime) => runtime.run(request),
        request.seconds + GRACE_SECONDS,
      );
      if (report.isFatal) sandbox.close();
      return report;
    } catch (error) {
      if (!(error instanceof NoReply)) throw error;
      const errors = 'It had to be stopped by force, and may have run out of memory.';
      return {
        ending: 'timed out',
        output: '',
        errors,
        seconds: request.seconds,
        readInput: false,
        readExample: false,
      };
    } finally {
      clearTimeout(timer);
      this.#signal.removeEventListener('abort', closeSoon);
    }
  }

  async #open(): Promise<Sandbox> {
    this.#signal.throwIfAborted();
    if (this.#sandbox?.isOpen) return this.#sandbox;
    const sandbox = (this.#sandbox = await takeSandbox(this.#runtime, this.#signal, this.#report));
    await sandbox.ask((runtime) => runtime.load(this.#setup), START_SECONDS);
    this.#signal.throwIfAborted();
    return sandbox;
  }

  finish(): void {
    if (this.#sandbox) giveBack(this.#runtime, this.#sandbox);
  }
}
