import { InputError } from '../../../src/core/input/InputError.ts';
import { sampleText } from '../../../src/core/samples.ts';
import { solve } from '../../../src/core/solve.ts';

export const GRID_ROWS = sampleText(16, 'example').trim().split('\n');
export const BRICK_ROWS = sampleText(22, 'example').trim().split('\n');

export const lines = (rows: string[]) => rows.map((row) => `${row}\n`).join('');

/** The solution, or the `InputError`. Any other error fails the test. */
export function attempt(text: string) {
  try {
    return solve(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export function refusal(text: string) {
  const outcome = attempt(text);
  if (outcome instanceof InputError) return outcome;
  throw new Error(`Accepted, as ${JSON.stringify(outcome)}`);
}
