import { DAYS, type Day } from '../core/samples.ts';
import {
  addressHasLink,
  dropLink,
  dropLinkWhenLeft,
  embeddingChanged,
  isEmbedded,
  openLink,
} from './links.ts';
import { tellFailure } from './messages.ts';
import { registerModels, type Models } from './models.ts';
import { catchUp, openSample } from './opening.ts';
import { reportStorageFailure, startAutosave } from './saving/autosave.ts';
import { readShownDay, restoreBookmark } from './saving/bookmarks.ts';
import { dayState, useWorkspace } from './workspace.ts';

/** Shows a day. One that has no input yet opens on a sample. */
export function showDay(day: Day): void {
  useWorkspace.setState({ day });
  const { document, draft } = dayState(day);
  if (document ?? draft) catchUp();
  else openSample(day, 'real-size');
}

/** Opens the saved work and, on top of it, the link in the address. */
export async function startSession(models: Models): Promise<void> {
  registerModels(models);
  addEventListener('hashchange', () => {
    if (isEmbedded || embeddingChanged()) location.reload();
    else if (addressHasLink()) void followLink();
  });
  if (isEmbedded) return openLink().catch(tellFailure);
  startAutosave();
  dropLinkWhenLeft();
  await restoreSavedWork().catch(reportStorageFailure);
  if (addressHasLink()) await followLink();
  else resume();
}

async function restoreSavedWork(): Promise<void> {
  useWorkspace.setState({ day: readShownDay() });
  await Promise.all(DAYS.map(restoreBookmark));
}

async function followLink(): Promise<void> {
  try {
    await openLink();
  } catch (error) {
    tellFailure(error);
    dropLink();
    resume();
  }
}

function resume(): void {
  const { day, days } = useWorkspace.getState();
  // The user may have been quicker than the storage.
  if (!days[day].draft) showDay(day);
}
