import { nextTask } from './nextTask.ts';

// Turning a huge text into a Blob or back holds up the page, unless it is done in pieces.

const PIECE_LENGTH = 2 ** 21;

/** A text and its clean form are mostly sent on or saved soon after they arrive. */
let recent: { text: string; blob: Blob }[] = [];

function remember(text: string, blob: Blob): void {
  recent = [{ text, blob }, ...recent.slice(0, 1)];
}

export async function blobOfText(text: string): Promise<Blob> {
  const known = recent.find((each) => each.text === text);
  if (known) return known.blob;
  const pieces: Blob[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    await nextTask();
    end = start + PIECE_LENGTH;
    const splitsCharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    if (splitsCharacter) end++;
    pieces.push(new Blob([text.slice(start, end)]));
  }
  const blob = new Blob(pieces);
  remember(text, blob);
  return blob;
}

export async function textOfBlob(blob: Blob): Promise<string> {
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  for (let start = 0; start < blob.size; start += PIECE_LENGTH) {
    const bytes = await blob.slice(start, start + PIECE_LENGTH).arrayBuffer();
    text += decoder.decode(bytes, { stream: true });
  }
  remember(text, blob);
  return text;
}
