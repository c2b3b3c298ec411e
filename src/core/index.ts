export type { Entry } from './beams/entries.ts';
export { diagnose } from './debug/diagnose.ts';
export { InputError } from './input/InputError.ts';
export { solve, type Solution } from './solve.ts';
