import * as v from 'valibot';
import { DAYS } from '../../core/days.ts';
import { openText, typeText } from '../opening.ts';
import { useWorkspace, type Draft, type Workspace } from '../workspace.ts';
import { CLOSING_BUDGET } from './bookmarkFormat.ts';
import { FORMAT_VERSION, unreadTextSchema } from './formats.ts';
import { PREFIX } from './storage.ts';

// An incoming text is in no bookmark until the worker has read it to the end. A page that closes
// before then leaves it for the next visit to open.

const NAME = `${PREFIX}v${FORMAT_VERSION}/unread`;

let isLeftByThisTab = false;

/** The incoming texts, but for one that was cancelled or failed. A file's is still empty. */
export function unreadTexts({ day, days, activity }: Workspace = useWorkspace.getState()): Draft[] {
  return DAYS.filter((each) => each !== day || activity.state !== 'stopped').flatMap((each) =>
    days[each].resumeIncoming ? [days[each].draft!] : [],
  );
}

/** Says whether that is all that was unread. */
export function leaveUnreadText(): boolean {
  const unread = unreadTexts();
  const left = unread.find(({ text }) => text !== '' && text.length <= CLOSING_BUDGET);
  if (left) {
    localStorage.setItem(NAME, JSON.stringify(left));
    isLeftByThisTab = true;
  }
  return unread.every((each) => each === left);
}

/** For a page that did not close after all. */
export function withdrawUnreadText(): void {
  if (isLeftByThisTab) localStorage.removeItem(NAME);
  isLeftByThisTab = false;
}

export function openUnreadText(): void {
  const json = localStorage.getItem(NAME);
  localStorage.removeItem(NAME);
  const unread = v.safeParse(v.pipe(v.string(), v.parseJson(), unreadTextSchema), json);
  if (!unread.success) return;
  const { text, origin } = unread.output;
  if (origin) openText(text, origin);
  else typeText(text);
}
