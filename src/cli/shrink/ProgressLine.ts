import type { HuntProgress } from '../../core/debug/hunt/types.ts';
import { tell } from '../terminal.ts';

const CLEAR_LINE = '\r\u001B[K';
const TICK_MS = 250;
/** Between lines where they cannot overwrite each other, as in a log. */
const LOGGED_MS = 5000;

/** Says what a hunt is doing, also while one long run goes on. */
export class ProgressLine {
  latest: HuntProgress = { doing: 'Copying your project', fraction: 0, runs: 0 };
  private readonly started = performance.now();
  private readonly timer = setInterval(
    () => this.show(),
    process.stderr.isTTY ? TICK_MS : LOGGED_MS,
  );

  constructor() {
    this.show();
  }

  update(progress: HuntProgress): void {
    const isNewStage = progress.doing !== this.latest.doing;
    this.latest = progress;
    if (isNewStage) this.show();
  }

  get elapsed(): string {
    return `${((performance.now() - this.started) / 1000).toFixed(1)} s`;
  }

  end(): void {
    clearInterval(this.timer);
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
  }

  private show(): void {
    const { doing, runs, best } = this.latest;
    const line = `${doing}… (${this.elapsed}, run ${runs + 1}${best ? `, fails on ${best.size}` : ''})`;
    if (process.stderr.isTTY)
      process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    else tell(line);
  }
}
