import type { Day } from '../core/days.ts';

// Once the user has moved on from a link, a reload must not bring it back. So each action that
// moves on says so here, which takes the link out of the address.

export interface FollowedLink {
  day: Day;
  dayBefore: Day;
  /** Otherwise it is a link to a lesson's own figure. */
  hasInput: boolean;
}

let followed: FollowedLink | undefined;

/** Notes the link in the address as open, or none, and gives the one before. */
export function setFollowedLink(link?: FollowedLink): FollowedLink | undefined {
  const before = followed;
  followed = link;
  return before;
}

export function dropLink(): void {
  followed = undefined;
  history.replaceState(null, '', location.pathname + location.search);
}

export function leaveLinkedInput(day: Day): void {
  if (followed?.hasInput && followed.day === day) dropLink();
}

export function leaveLinkedLesson(): void {
  if (followed?.hasInput === false) dropLink();
}

export function leaveLinkedDay(nextDay: Day): void {
  if (followed && followed.day !== nextDay) dropLink();
}
