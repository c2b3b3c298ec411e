// Part 2 of a faulty program. Trying every entry would take hours on a large grid, so each search
// here finds a cheap ceiling on an entry's score, and follows the light only where that may win.
import { range, sort } from 'd3-array';
import { PART_1_ENTRY, type Entry } from '../../beams/entries.ts';
import type { ReportShare } from '../mistake.ts';
import type { Light } from './Light.ts';

export interface ScoredEntry {
  score: number;
  entry: Entry;
}

export interface EntrySearch {
  entries: Entry[];
  /** As in `Model.answer`. */
  target?: number;
  report?: ReportShare;
}

const NO_LIGHT: ScoredEntry = { score: 0, entry: PART_1_ENTRY };
/** How far through the light of all entries to look for a beam of the giant loop. */
const LOOP_GUESSES = [0.5, 0.6, 0.7, 0.8];

/**
 * Beams to follow for one way of one mistake: every entry of a 150×150 grid. Where lost beams or a
 * step limit leave the ceilings loose on a larger one, the best so far has to do.
 */
const MOST_WORK = 25_000_000;

/** Whether a score of at most `ceiling` could change the result. */
function matters(ceiling: number, { score }: ScoredEntry, target?: number): boolean {
  return ceiling > score && (target === undefined || (score <= target && ceiling >= target));
}

function better(leader: ScoredEntry, next: ScoredEntry): ScoredEntry {
  return next.score > leader.score ? next : leader;
}

/** Scores entries in order of their ceilings, until none can win. Without `light` those are exact. */
export function bestUnderCeilings(
  { entries, target, report }: EntrySearch,
  ceilings: number[],
  light?: Light,
): ScoredEntry {
  let leader = NO_LIGHT;
  for (const [tried, index] of sort(range(entries.length), (each) => -ceilings[each]).entries()) {
    const work = light?.work ?? 0;
    if (!matters(ceilings[index], leader, target) || work > MOST_WORK) break;
    report?.(Math.max(tried / entries.length, work / MOST_WORK));
    const entry = entries[index];
    leader = better(leader, { score: light?.score([entry], target) ?? ceilings[index], entry });
  }
  return leader;
}

/**
 * For light whose way depends on tile and heading alone. Most of it is one giant loop, so that is
 * lit once, and no entry counts more than the loop and what it adds to it.
 */
export function ceilingsOverLoop(entries: Entry[], light: Light): number[] {
  const together = light.shine(entries);
  const guesses = LOOP_GUESSES.map((share) => light.beamAfter(Math.floor(share * light.mark)));
  let loop = 0;
  for (const beam of guesses) {
    light.clear();
    loop = light.follow([beam]);
    if (2 * loop > together) break;
  }
  const ceilings = entries.map((entry) => loop + light.score([entry]));
  light.clear();
  return ceilings;
}

/** No entry lights more than its whole group does together, so most groups are never split. */
export function bestByHalves(search: EntrySearch, ceilings: number[], light: Light): ScoredEntry {
  const { target, report } = search;
  const entries = search.entries.filter((_, index) => matters(ceilings[index], NO_LIGHT, target));
  let leader = NO_LIGHT;
  let settled = 0;
  const groups = [entries];
  while (groups.length > 0 && matters(Infinity, leader, target) && light.work <= MOST_WORK) {
    report?.(Math.max(settled / entries.length, light.work / MOST_WORK));
    const group = groups.pop()!;
    const score = light.score(group, target);
    const mayWin = matters(score, leader, target);
    if (mayWin && group.length > 1) {
      groups.push(group.slice(group.length >> 1), group.slice(0, group.length >> 1));
    } else {
      settled += group.length;
      if (mayWin) leader = { score, entry: group[0] };
    }
  }
  return leader;
}

/** For a program that keeps its visited beams, and perhaps its lit tiles, from entry to entry. */
export function bestWithLeak(entries: Entry[], light: Light, keepsLit: boolean): ScoredEntry {
  let leader = NO_LIGHT;
  let score = 0;
  for (const entry of entries) {
    const { mark } = light;
    score = light.shine([entry]) + (keepsLit ? score : 0);
    if (!keepsLit) light.darken(mark);
    leader = better(leader, { score, entry });
  }
  return leader;
}
