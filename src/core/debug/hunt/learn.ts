// Decides which of a program's numbers are its answers. That is easy where they are right, but a
// faulty program may be wrong on every input, and a right one may print tallies that look like
// wrong answers. So the less often a number is right, the more else must speak for it.
import { cross, greatest, mean, range } from 'd3-array';
import { PARTS, type Part } from '../mistake.ts';
import { findColumns, type Column } from './columns.ts';
import type { KnownMistakes } from './KnownMistakes.ts';
import type { HuntOptions, Trial } from './types.ts';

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

export interface Learnt {
  answers: Claim[];
  /** A line such as "Part 2: 0" that never changes: a part not yet written, or a very wrong one. */
  idle?: Claim;
}

const MOSTLY = 0.6;
const OFTEN = 0.4;
const NEAR = Math.log(1.35);
const CONCORDANT = 0.8;

export function learn(trials: Trial[], known: KnownMistakes, { part, match }: HuntOptions): Learnt {
  const claimsIn = (stream: 'output' | 'errors'): Claim[] =>
    cross(findColumns(trials, stream, match), PARTS, (column, each) =>
      claimOf(column, each, trials, known),
    );
  const printed = claimsIn('output');
  // A logger writes to standard error, but so does much that is no answer.
  const logged = claimsIn('errors').filter(
    (claim) => claim.rightShare >= MOSTLY || isLabelled(claim),
  );
  const claims = printed.some(isConvincing) || logged.length === 0 ? printed : logged;
  const live = claims.filter((claim) => claim.column.varies && !isMislabelled(claim, claims));

  const first = greatest(live.filter(isConvincing), strength) ?? guess(live);
  const rest = live.filter(
    ({ column, part }) => column.order !== first?.column.order && part !== first?.part,
  );
  const second =
    first &&
    greatest(
      rest.filter((claim) => goesWith(claim, first, claims)),
      strength,
    );
  const answers = PARTS.flatMap(
    (each) => [first, second].find((claim) => claim?.part === each) ?? [],
  );
  const idle = claims.findLast(
    (claim) =>
      isLabelled(claim) &&
      !claim.column.varies &&
      claim.column.values[0] <= 1 &&
      answers.every((answer) => answer.part !== claim.part),
  );
  if (part === undefined) return { answers, idle };

  const asked = [...answers, idle].find((claim) => claim?.part === part);
  const varying = claims.filter((claim) => claim.part === part && claim.column.varies);
  const unclaimed = varying.filter(({ column }) => column.order !== first?.column.order);
  const chosen =
    asked ?? guess(unclaimed) ?? varying.find(({ column }) => column === first?.column);
  return { answers: chosen ? [chosen] : [] };
}

/** Whether a claim rests on little more than the number's place and size. */
export function isGuess(claim: Claim): boolean {
  return claim.rightShare < OFTEN && !claim.isKnown && !isLabelled(claim);
}

function claimOf(column: Column, part: Part, trials: Trial[], known: KnownMistakes): Claim {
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

function isLabelled({ column, part }: Claim): boolean {
  return column.isLabelPlain && column.label === part;
}

/**
 * A line that names one part answers that part, unless it is plainly right for the other and no
 * line names that: people turn part 1 into part 2 and leave the label.
 */
function isMislabelled({ column, part }: Claim, claims: Claim[]): boolean {
  if (!column.isLabelPlain) return false;
  const other = claims.find((claim) => claim.column === column && claim.part !== column.label)!;
  const isStale =
    other.rightShare >= MOSTLY &&
    !claims.some((claim) => claim.part === other.part && isLabelled(claim));
  return isStale === (part === column.label);
}

function looksLikeAnswer({ column, part, distance, concordance }: Claim): boolean {
  if (column.isSize || (column.wording === 'other' && column.label !== part)) return false;
  return column.isLast || !column.isInLoop || (distance <= NEAR && concordance >= CONCORDANT);
}

function isConvincing(claim: Claim): boolean {
  const { column, rightShare, isKnown } = claim;
  if (!column.varies) return false;
  if (isLabelled(claim) || rightShare >= MOSTLY) return true;
  return (isKnown || rightShare >= OFTEN) && (column.isLast || looksLikeAnswer(claim));
}

function strength(claim: Claim): number {
  const { column, part, rightShare, isKnown } = claim;
  const fit = Math.max(rightShare, isKnown ? 0.9 : 0);
  if (isLabelled(claim)) return 5 + fit;
  // A wrong final answer must outweigh a debug line that happens to hold the right one.
  const isFinal = column.wording === 'answer' || (column.wording === 'none' && column.isLast);
  const tieBreak =
    (column.label === part ? 0.05 : 0) - (column.isInLoop ? 0.02 : 0) + column.order / 1e9;
  return fit + (isFinal ? 0.45 : 0) + tieBreak - claim.distance / 100;
}

/** For a program that is never right: the last number that varies, as the part that it is most like. */
function guess(claims: Claim[]): Claim | undefined {
  const isAlone = new Set(claims.map(({ column }) => column)).size === 1;
  const likely = claims.filter(
    (claim) =>
      (claim.column.isLast && (looksLikeAnswer(claim) || movesLikeAnswer(claim))) ||
      (isAlone && claim.column.wording !== 'other'),
  );
  return greatest(
    likely,
    ({ concordance, distance, column, part }) =>
      concordance - distance + Number(column.label === part),
  );
}

function movesLikeAnswer({ distance, concordance }: Claim): boolean {
  return distance <= NEAR || concordance >= CONCORDANT;
}

/** Whether a program that answers one part answers the other too. Many answer only one. */
function goesWith(claim: Claim, first: Claim, claims: Claim[]): boolean {
  const { column, part, rightShare, isKnown } = claim;
  if (isLabelled(claim) || rightShare === 1) return true;
  const isInOrder = part > first.part === column.order > first.column.order;
  const isAboutFirst = claims.some(
    (other) =>
      other.column === column &&
      other.part === first.part &&
      (other.isKnown || other.rightShare >= MOSTLY),
  );
  if (isAboutFirst || column.isSize) return false;
  if (rightShare >= MOSTLY) return true;
  if (!isInOrder) return false;
  if (isKnown && column.isLast) return true;
  // Part 2 is often worked out from a tally that is very like the answer to part 1.
  const mayBeTally = part === 1 && column.wording === 'none' && first.column.wording !== 'none';
  const isPlausible = isKnown || rightShare >= OFTEN || movesLikeAnswer(claim);
  return looksLikeAnswer(claim) && !mayBeTally && isPlausible;
}
