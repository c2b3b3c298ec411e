import { tell } from './terminal.ts';
import type { Run } from './UserProgram.ts';

interface Finding {
  day: 16 | 22;
  text: string;
  right: number;
  wrong: bigint;
}

const CLEAR_LINE = '\r\u001B[K';
/** Runs between progress lines where they cannot overwrite each other, as in a log. */
const RUNS_PER_LINE = 50;

/** Tells how a shrink is going, and how it ended. */
export class ShrinkReport {
  private best?: Finding;
  private runs = 0;
  private failures = 0;
  private readonly answers = new Set<bigint>();

  found(finding: Finding): void {
    this.best = finding;
    this.answers.add(finding.wrong);
  }

  count(run: Run): void {
    this.runs++;
    if ('answer' in run) this.answers.add(run.answer);
    else this.failures++;
    const progress = `Run ${this.runs}: still wrong on ${describeSize(this.best!)}.`;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + progress);
    else if (this.runs % RUNS_PER_LINE === 1) tell(progress);
  }

  finish(heading: string): void {
    const { best, runs, failures } = this;
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    if (!best) return;
    tell(`${heading}, after ${runs} runs: ${describeSize(best)}.`);
    process.stdout.write(best.text);
    if (process.stdout.isTTY && !best.text.endsWith('\n')) tell('');
    tell(`Right answer: ${best.right}\nYour program: ${best.wrong}`);
    if (failures > 0) tell(`Runs set aside for a crash, a time-out or no answer: ${failures}.`);
    if (this.answers.size === 1 && runs > failures) {
      tell(
        `Your program printed ${best.wrong} every time. If it reads a file of its own, make it read standard input or the file given as {}. If that number is not its answer, use --match.`,
      );
    }
  }
}

function describeSize({ day, text }: Finding): string {
  const lines = text.trimEnd().split(/\r?\n/);
  if (day === 16) return `a grid of ${lines[0].length}×${lines.length}`;
  return lines.length === 1 ? '1 brick' : `${lines.length} bricks`;
}
