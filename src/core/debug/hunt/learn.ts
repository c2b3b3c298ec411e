// Decides which of a program's numbers are its answers. That is easy where they are right, but a
// faulty program may be wrong on every input, and a right one may print tallies that look like
// wrong answers. So the less often a number is right, the more else must speak for it.
import { cross, greatest, sort } from 'd3-array';
import { PARTS } from '../mistake.ts';
import { isSamePlace } from './choices.ts';
import {
  claimOf,
  isLabelled,
  looksLikeAnswer,
  MOSTLY,
  movesLikeAnswer,
  OFTEN,
  staysClose,
  type Claim,
} from './claims.ts';
import { findColumns } from './columns.ts';
import type { KnownMistakes } from './KnownMistakes.ts';
import type { HuntOptions, Trial } from './types.ts';

export interface Learnt {
  answers: Claim[];
  /** A line such as "Part 2: 0" that never changes: a part not yet written, or a very wrong one. */
  idle?: Claim;
}

export function learn(trials: Trial[], known: KnownMistakes, options: HuntOptions): Learnt {
  const { part, match, place } = options;
  if (place) {
    const column = findColumns(trials, place.stream).find(({ places }) =>
      places.some((each) => isSamePlace(each, place)),
    );
    const parts = part === undefined ? PARTS : [part];
    const claims = column ? parts.map((each) => claimOf(column, each, trials, known)) : [];
    return { answers: sort(claims, strength).slice(-1) };
  }
  const claims = gatherClaims(trials, known, match);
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

/** From standard output, unless only standard error has an answer, as with a logger. */
function gatherClaims(trials: Trial[], known: KnownMistakes, match?: string): Claim[] {
  const [printed, logged] = (['output', 'errors'] as const).map((stream) =>
    cross(findColumns(trials, stream, match), PARTS, (column, part) =>
      claimOf(column, part, trials, known),
    ),
  );
  if (printed.some(isConvincing)) return printed;
  const isSilent = printed.length === 0;
  const isLogged = logged.some((claim) => claim.rightShare >= MOSTLY || isLabelled(claim));
  return isSilent || isLogged ? logged : printed;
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
  const isWorded = column.wording === 'puzzle' && !column.isInLoop;
  return fit + (isFinal ? 0.45 : isWorded ? 0.4 : 0) + tieBreak - claim.distance / 100;
}

/** For a program that is seldom right: the last number that varies, as the part that it is most like. */
function guess(claims: Claim[]): Claim | undefined {
  const isAlone = new Set(claims.map(({ column }) => column)).size === 1;
  const likely = claims.filter(
    (claim) =>
      (claim.column.isLast && (looksLikeAnswer(claim) || movesLikeAnswer(claim))) ||
      (isAlone && claim.column.wording !== 'other'),
  );
  return greatest(
    likely,
    ({ rightShare, concordance, distance, column, part }) =>
      2 * rightShare + concordance - distance + Number(column.label === part),
  );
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
  if (isAboutFirst) return false;
  // A few mistakes light every tile or drop every brick.
  if (column.isSize)
    return isKnown && isInOrder && !column.isLineCount && column.wording === first.column.wording;
  if (rightShare >= MOSTLY) return true;
  if (!isInOrder) return false;
  if (isKnown && column.isLast) return true;
  if (column.label === part && first.column.label === first.part && !column.isInLoop) return true;
  if (!looksLikeAnswer(claim)) return false;

  const isWordedAlike = column.wording === first.column.wording;
  // Part 2 is often worked out from a tally that is very like the answer to part 1.
  if (part === 1 && column.wording === 'none' && !isWordedAlike) return false;
  if (isKnown || rightShare >= OFTEN) return true;
  const varying = claims.filter(
    (other) => other.part === part && other.column.varies && !other.column.isSize,
  );
  const isOnlyOther =
    part === 2 && varying.length === 2 && (isWordedAlike || column.wording === 'answer');
  return isOnlyOther ? movesLikeAnswer(claim) : staysClose(claim);
}
