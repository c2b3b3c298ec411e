import type { Day } from '../core/days.ts';
import { setFollowedLink } from './followedLink.ts';
import { stepBack, take } from './history.ts';
import { registeredPageModel } from './models.ts';
import { adopt, newDocument, openSample, showDay } from './opening.ts';
import { decodeLink, encodeLink, type LinkContents } from '../core/link/linkFormat.ts';
import { preferencesOf, storable, viewOf } from './views.ts';
import { dayState, isUntouchedSample, shownDay, useWorkspace } from './workspace.ts';

function fragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** An embedded page shows only the picture, and neither reads nor writes saved work. */
export const isEmbedded = fragment().has('embed');

export function embeddingChanged(): boolean {
  return fragment().has('embed') !== isEmbedded;
}

export function addressHasLink(): boolean {
  return fragment().has('v') || fragment().has('scene');
}

/** An address that opens the shown day as it is now. */
export async function makeLink({ embed } = { embed: false }): Promise<string> {
  const day = shownDay();
  const page = registeredPageModel();
  const carried = page.showsInput() ? inputAndView(day) : {};
  const encoded = await encodeLink({ day, ...carried, page: { ...page.toLink({ embed }) } });
  return new URL(`#${embed ? 'embed&' : ''}${encoded}`, location.href).href;
}

function inputAndView(day: Day): Partial<LinkContents> {
  const { document } = dayState(day);
  if (!document) throw new Error('There is no input to link to yet.');
  const { text, provenance } = document;
  const { sample } = provenance;
  return {
    input: sample && isUntouchedSample(provenance) ? { sample } : { text },
    removedBricks: provenance.removedItems,
    view: storable(viewOf(day)),
  };
}

/** Opens the link in the address, undoably. Rejects with a message for the user. */
export async function openLink(): Promise<void> {
  const { hash } = location;
  const { day, input, removedBricks: removedItems, view, page } = await decodeLink(fragment());
  closeLink();
  const dayBefore = shownDay();
  const restoreMode = registeredPageModel().fromLink(page);
  const returnToPage = (): void => {
    restoreMode();
    useWorkspace.setState({ day: dayBefore });
  };
  if (!isEmbedded) setFollowedLink({ day, hash, hasInput: input !== undefined, returnToPage });
  const linked = { view, showsLink: true };
  if (!input) showDay(day);
  else if ('sample' in input) openSample(day, input.sample, linked);
  else adopt(day, newDocument(input.text, { name: 'From a link', removedItems }), linked);
}

/** Brings back what the followed link displaced, as the browser's Back should. */
export function closeLink(): void {
  const followed = setFollowedLink(undefined);
  if (!followed) return;
  const { day } = followed;
  const { showsLink, undo } = dayState(day);
  if (showsLink && undo.length > 0) stepBack(day);
  else if (showsLink) take(day, { view: preferencesOf(day) }, { undo, redo: [] });
  followed.returnToPage();
}
