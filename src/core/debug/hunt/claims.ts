import { cross, mean, range } from 'd3-array';
import type { Part } from '../mistake.ts';
import type { Column } from './columns.ts';
import type { KnownMistakes } from './KnownMistakes.ts';
import type { Trial } from './types.ts';

/** A column, taken as the answer to a part. */
export interface Claim {
  part: Part;
  column: Column;
  /** The share of trials in which it is the right answer. */
  rightShare: number;
  /** It is what a known mistake gives, in every trial. */
  isKnown: boolean;
  /** The mean factor by which it is off, as a logarithm. */
  distance: number;
  /** Of the pairs of trials, the share in which it moves as the right answer does. */
  concordance: number;
}

/** Shares of the trials. */
export const MOSTLY = 0.6;
export const OFTEN = 0.4;

const NEAR = Math.log(1.3);
const CONCORDANT = 0.8;

export function claimOf(column: Column, part: Part, trials: Trial[], known: KnownMistakes): Claim {
  const { values } = column;
  const rights = trials.map(({ input }) => known.caseOf(input, part).right);
  const samples = trials.map(({ input }, index) => ({ input, printed: values[index] }));
  const pairs = cross(range(values.length), range(values.length)).filter(
    ([a, b]) => rights[a] < rights[b],
  );
  return {
    part,
    column,
    rightShare: mean(values, (value, index) => Number(value === rights[index]))!,
    isKnown: column.varies && known.explains(part, samples),
    distance: mean(values, (value, index) =>
      Math.abs(Math.log((Math.abs(value) + 1) / (rights[index] + 1))),
    )!,
    concordance: mean(pairs, ([a, b]) => Number(values[a] < values[b])) ?? 0,
  };
}

export function isLabelled({ column, part }: Claim): boolean {
  return column.isLabelPlain && column.label === part;
}

/** Whether a claim rests on little more than the number's place and size. */
export function isGuess(claim: Claim): boolean {
  return claim.rightShare < OFTEN && !claim.isKnown && !isLabelled(claim);
}

export function movesLikeAnswer({ distance, concordance }: Claim): boolean {
  return distance <= NEAR || concordance >= CONCORDANT;
}

export function looksLikeAnswer(claim: Claim): boolean {
  const { column, part } = claim;
  if (column.isSize || (column.wording === 'other' && column.label !== part)) return false;
  return column.isLast || !column.isInLoop || staysClose(claim);
}

export function staysClose({ distance, concordance }: Claim): boolean {
  return distance <= NEAR && concordance >= CONCORDANT;
}
