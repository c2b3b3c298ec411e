import type { Day } from '../core/days.ts';

// Once the user has moved on from a link, a reload must not bring it back. So each action that
// moves on says so here, which takes the link out of the address.

export interface FollowedLink {
  day: Day;
  /** What the address shows on that day. It is empty once the page has moved on. */
  hash: string;
  /** Otherwise it is a link to a lesson's own figure. */
  hasInput: boolean;
  /** Brings back the day and the mode from before the link. */
  returnToPage(): void;
}

let followed: FollowedLink | undefined;

/** Notes a link as open, or none, and gives the one before. */
export function setFollowedLink(link?: FollowedLink): FollowedLink | undefined {
  const before = followed;
  followed = link;
  return before;
}

function showInAddress(hash: string): void {
  if (hash !== location.hash)
    history.replaceState(null, '', location.pathname + location.search + hash);
}

export function dropLink(): void {
  followed = undefined;
  showInAddress('');
}

/** The input is the user's own from here on, so Back leaves it alone. */
export function leaveLinkedInput(day: Day): void {
  if (followed?.hasInput && followed.day === day) dropLink();
}

export function leaveLinkedLesson(): void {
  if (followed?.hasInput === false) showInAddress((followed.hash = ''));
}

/** A link is in the address only while its day is shown. */
export function showLinkOn(day: Day): void {
  if (followed) showInAddress(followed.day === day ? followed.hash : '');
}
