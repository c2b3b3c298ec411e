import { pageModel } from './models.ts';
import { adopt, newId, openSample } from './opening.ts';
import type { Scene } from './saving/formats.ts';
import { decodeScene, encodeScene } from './saving/linkFormat.ts';
import { viewOf } from './views.ts';
import { dayState, isUntouchedSample, useWorkspace, type PuzzleDocument } from './workspace.ts';

const idsFromLinks = new Set<string>();

function fragment(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

/** An embedded page shows only the picture, and neither reads nor writes saved work. */
export const isEmbedded = fragment().has('embed');

export function addressHasLink(): boolean {
  return fragment().has('v') || fragment().has('scene');
}

/** Someone else's scene does not become saved work until the user edits it. */
export function isFromLink({ provenance }: PuzzleDocument): boolean {
  return idsFromLinks.has(provenance.id) && !provenance.edited;
}

/** An address that opens the shown day as it is now. */
export async function makeLink({ embed } = { embed: false }): Promise<string> {
  const { day } = useWorkspace.getState();
  const { document } = dayState(day);
  if (!document) throw new Error('There is no input to link to yet.');
  const { text, provenance } = document;
  const scene: Scene = {
    day,
    input:
      provenance.sample && isUntouchedSample(provenance) ? { sample: provenance.sample } : { text },
    removedBricks: provenance.removedBricks,
    view: { ...viewOf(day) },
    page: { ...pageModel()?.toLink({ embed }) },
  };
  return new URL(`#${embed ? 'embed&' : ''}${await encodeScene(scene)}`, location.href).href;
}

/** Opens the link in the address, undoably. Rejects with a message for the user. */
export async function openLink(): Promise<void> {
  const { day, input, removedBricks, view, page } = await decodeScene(fragment());
  pageModel()?.fromLink(page);
  const id = newId();
  idsFromLinks.add(id);
  if ('sample' in input) openSample(day, input.sample, { id, view });
  else adopt(day, input.text, { id, view, removedBricks, name: 'From a link' });
}

/** Once the page has moved on from a link, a reload must not bring the link back. */
export function dropLinkWhenLeft(): void {
  useWorkspace.subscribe(({ day, days }, before) => {
    const [left, shown] = [before.days[before.day].document, days[day].document];
    if (left && left !== shown && !(shown && isFromLink(shown)) && isFromLink(left)) dropLink();
  });
}

export function dropLink(): void {
  history.replaceState(null, '', location.pathname + location.search);
}

export function embeddingChanged(): boolean {
  return fragment().has('embed') !== isEmbedded;
}
