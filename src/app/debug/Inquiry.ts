import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { ShowProgress } from '../../runner/sandboxes.ts';

export type InquiryState<Question, Result> =
  | { state: 'idle'; question?: undefined }
  | ({ question: Question } & (
      | { state: 'working'; doing: string; fraction?: number }
      | { state: 'failed'; error: Error }
      | { state: 'cancelled' }
      | { state: 'done'; result: Result }
    ));

/** One question at a time. It goes on while the panel is away. */
export class Inquiry<Question, Result> {
  readonly useStage: UseBoundStore<StoreApi<InquiryState<Question, Result>>> = create<
    InquiryState<Question, Result>
  >(() => ({ state: 'idle' }));
  #running?: AbortController;
  #lastJob: Promise<unknown> = Promise.resolve();

  /** Gives `undefined` if it fails, or is cancelled or overtaken. */
  async start(
    question: Question,
    job: (signal: AbortSignal, report: ShowProgress) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    let isOver = false;
    const set = (stage: InquiryState<Question, Result>): void => {
      // Reports come by a channel of their own, so one can arrive after the result.
      if (!signal.aborted && !isOver) this.useStage.setState(stage, true);
      isOver ||= stage.state !== 'working';
    };
    const report: ShowProgress = (fraction, doing) =>
      set({ question, state: 'working', fraction, doing });
    report(undefined, 'Starting');
    // The job before may still hold what this one needs, such as the sandbox.
    const work = this.#lastJob.then(() => job(signal, report));
    this.#lastJob = work.catch(() => {});
    try {
      const result = await work;
      set({ question, state: 'done', result });
      return signal.aborted ? undefined : result;
    } catch (error) {
      set({ question, state: 'failed', error: error as Error });
      return undefined;
    }
  }

  readonly cancel = (): void => {
    const stage = this.useStage.getState();
    if (stage.state !== 'working') return;
    this.#running?.abort();
    this.useStage.setState({ question: stage.question, state: 'cancelled' }, true);
  };

  reset(): void {
    this.#running?.abort();
    this.useStage.setState({ state: 'idle' }, true);
  }
}
