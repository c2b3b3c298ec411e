/**
 * `condition ? ifTrue : ifFalse` for 32-bit integers, without a branch. Where a condition is as good
 * as random, the processor keeps guessing a branch wrong. Use this only where it gains a solver more
 * than 3%. It is a constant because a declared function could be reassigned, which calls check.
 */
export const choose = (condition: boolean, ifTrue: number, ifFalse: number): number =>
  ifFalse ^ ((ifFalse ^ ifTrue) & -Number(condition));
