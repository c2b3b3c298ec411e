import { DAYS, type Day } from '../core/days.ts';
import { stepBack } from './history.ts';
import { registeredPageModel } from './models.ts';
import { adopt, newDocument, newId, openSample, showDay } from './opening.ts';
import { decodeLink, encodeLink, type LinkContents } from '../core/link/linkFormat.ts';
import { storable, viewOf } from './views.ts';
import { dayState, isUntouchedSample, shownDay, updateDay, useWorkspace } from './workspace.ts';

/** The provenance of each link's input that the user has only looked at so far. */
const idsFromLinks = new Set<string>();
/** The link in the address, once it is open. */
let followed: { id: string; day: Day; dayBefore: Day } | undefined;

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

/** Someone else's input does not become saved work until the user changes it. */
export function showsLink(day: Day): boolean {
  const { document, keptDraft } = dayState(day);
  if (!document || !idsFromLinks.has(document.provenance.id)) return false;
  return !document.provenance.edited && (keptDraft ?? document).revision === document.revision;
}

/** An address that opens the shown day as it is now. */
export async function makeLink({ embed } = { embed: false }): Promise<string> {
  const day = shownDay();
  const page = registeredPageModel();
  const carried = page?.showsInput?.() === false ? {} : inputAndView(day);
  const encoded = await encodeLink({ day, ...carried, page: { ...page?.toLink({ embed }) } });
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
  const { day, input, removedBricks: removedItems, view, page } = await decodeLink(fragment());
  closeLink();
  const id = newId();
  idsFromLinks.add(id);
  followed = { id, day, dayBefore: shownDay() };
  registeredPageModel()?.fromLink(page);
  if (!input) showDay(day);
  else if ('sample' in input) openSample(day, input.sample, { id, view });
  else adopt(day, newDocument(input.text, { id, name: 'From a link', removedItems }), { view });
}

/** Brings back what the followed link displaced, as the browser's Back should. */
export function closeLink(): void {
  if (!followed) return;
  const { day, dayBefore } = followed;
  followed = undefined;
  if (showsLink(day)) {
    if (dayState(day).undo.length > 0) stepBack(day);
    else updateDay(day, { document: undefined, draft: undefined, keptDraft: undefined });
  }
  useWorkspace.setState({ day: dayBefore });
}

/**
 * Once the page has moved on from a link, a reload must not bring the link back. Like saving, this
 * mirrors the state outside the page, whichever action changed it, and writes to no store.
 */
export function dropLinkWhenLeft(): void {
  useWorkspace.subscribe(({ day, days }, before) => {
    for (const each of DAYS) {
      const id = before.days[each].document?.provenance.id;
      if (id === undefined) continue;
      const isChanged = days[each].document?.provenance.id !== id || !showsLink(each);
      if (isChanged && idsFromLinks.delete(id) && followed?.id === id) dropLink();
    }
    if (followed?.day === before.day && day !== before.day) dropLink();
  });
}

export function dropLink(): void {
  followed = undefined;
  history.replaceState(null, '', location.pathname + location.search);
}
