export type { Entry } from './beams/entries.ts';
export { diagnose } from './debug/diagnose.ts';
export { hunt } from './debug/hunt/hunt.ts';
export type { HuntOptions, HuntProgress, HuntResult, Run, RunProgram } from './debug/hunt/types.ts';
export { InputError } from './input/InputError.ts';
export { solve, type Solution } from './solve.ts';
