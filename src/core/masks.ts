// Conditions as numbers, all ones for true and 0 for false. Where a condition is as good as random,
// a hot loop runs much faster on these than on a branch that the processor keeps guessing wrong.
// They are constants because a declared function could be reassigned, which each call would check.

/** For whole numbers less than 2³¹ apart. */
export const isLess = (one: number, other: number): number => (one - other) >> 31;

export const choose = (mask: number, ifTrue: number, ifFalse: number): number =>
  ifFalse ^ ((ifFalse ^ ifTrue) & mask);
