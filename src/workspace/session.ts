import { dropLink } from './followedLink.ts';
import { addressHasLink, closeLink, embeddingChanged, isEmbedded, openLink } from './links.ts';
import { tellFailure } from './messages.ts';
import { registerModels, type Models } from './models.ts';
import { showDay } from './opening.ts';
import { restoreAndAutosave } from './saving/autosave.ts';
import { withStorage } from './saving/storage.ts';
import { openUnreadText } from './saving/unread.ts';
import { loadQuickSolver } from './solving.ts';
import { dayState, shownDay, useWorkspace } from './workspace.ts';

/** By then the first picture is up. */
const IDLE_AFTER_MILLISECONDS = 1500;

/** Opens the saved work and, on top of it, the link in the address. Says whether there was neither. */
export async function startSession(models: Models): Promise<boolean> {
  registerModels(models);
  addEventListener('hashchange', followAddress);
  if (isEmbedded) {
    useWorkspace.setState({ readOnly: true });
    await openLink().catch(tellFailure);
    return false;
  }
  // Back changes no hash if the link has left the address already.
  addEventListener('popstate', () => addressHasLink() || followAddress());
  // If it cannot be fetched, the worker goes on solving everything.
  setTimeout(() => void loadQuickSolver().catch(console.warn), IDLE_AFTER_MILLISECONDS);
  const hadSavedWork = await restoreAndAutosave();
  const hasLink = addressHasLink();
  if (hasLink) await followLink();
  else resume();
  withStorage(openUnreadText);
  return !hadSavedWork && !hasLink;
}

function followAddress(): void {
  if (isEmbedded || embeddingChanged()) return location.reload();
  if (addressHasLink()) return void followLink();
  closeLink();
  resume();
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
  // The user may have been quicker than the storage.
  if (!dayState(shownDay()).resumeIncoming) showDay(shownDay());
}
