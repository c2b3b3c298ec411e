import type { Remote } from 'comlink';
import { apiOf, watchForDeath } from './connection.ts';

interface Job<Api> {
  start(api: Remote<Api>): Promise<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Runs one job at a time in a worker that calls `serve`. Only the newest request is answered. */
export class JobRunner<Api> {
  readonly #spawn: () => Worker;
  #connection?: { worker: Worker; api: Remote<Api> };
  #running?: Job<Api>;
  #newest?: Job<Api>;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** Gives `undefined` when overtaken or cancelled. Rejects when the job throws or the worker dies. */
  run<Result>(start: (api: Remote<Api>) => Promise<Result>): Promise<Result | undefined> {
    this.abandon();
    return new Promise((resolve, reject) => {
      this.#newest = { start, resolve, reject };
      void this.#startNewest();
    });
  }

  /** For a runner that has only this job. Its worker ends with the job, or when `signal` aborts. */
  async runOnce<Result>(
    start: (api: Remote<Api>) => Promise<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => this.cancel());
    const result = await this.run(start).finally(() => this.cancel());
    signal?.throwIfAborted();
    return result!;
  }

  /** Drops the pending reply but keeps the worker. */
  abandon(): void {
    this.#newest?.resolve(undefined);
    this.#newest = undefined;
  }

  /** Stops the work at once. The next job gets a new worker. */
  cancel(): void {
    this.abandon();
    this.#connection?.worker.terminate();
    this.#connection = this.#running = undefined;
  }

  async #startNewest(): Promise<void> {
    const job = this.#newest;
    if (!job || this.#running) return;
    this.#running = job;
    try {
      job.resolve(await job.start(this.#connect()));
    } catch (error) {
      job.reject(error);
    }
    if (this.#running !== job) return;
    this.#running = undefined;
    if (this.#newest === job) this.#newest = undefined;
    void this.#startNewest();
  }

  #connect(): Remote<Api> {
    if (this.#connection) return this.#connection.api;
    const worker = this.#spawn();
    watchForDeath(worker, () => {
      if (this.#connection?.worker !== worker) return;
      this.#newest?.reject(new Error('The background worker stopped unexpectedly.'));
      this.cancel();
    });
    this.#connection = { worker, api: apiOf<Api>(worker) };
    return this.#connection.api;
  }
}
