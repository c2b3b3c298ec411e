import { nextTask } from './nextTask.ts';

/**
 * A text on its way between the page and a worker or the database. Sending a string copies all of it
 * at once, which for a huge one holds up the page. So that travels as a Blob, made and read in pieces.
 */
export type Parcel = string | Blob;

const LONGEST_STRING = 2 ** 23;
const PIECE_LENGTH = 2 ** 21;

/** A text and its clean form are mostly sent on soon after they arrive, and then need no packing. */
let recent: { text: string; parcel: Blob }[] = [];

function remember(text: string, parcel: Blob): void {
  recent = [{ text, parcel }, ...recent.slice(0, 1)];
}

export async function pack(text: string): Promise<Parcel> {
  if (text.length <= LONGEST_STRING) return text;
  const known = recent.find((each) => each.text === text);
  if (known) return known.parcel;
  const pieces: Blob[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    await nextTask();
    end = start + PIECE_LENGTH;
    const splitsCharacter = (text.codePointAt(end - 1) ?? 0) > 0xffff;
    if (splitsCharacter) end++;
    pieces.push(new Blob([text.slice(start, end)]));
  }
  const parcel = new Blob(pieces);
  remember(text, parcel);
  return parcel;
}

export async function unpack(parcel: Parcel): Promise<string> {
  if (typeof parcel === 'string') return parcel;
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  let text = '';
  for await (const bytes of piecesOf(parcel)) text += decoder.decode(bytes, { stream: true });
  remember(text, parcel);
  return text;
}

export async function holdSameText(one: Parcel, other: Parcel): Promise<boolean> {
  if (typeof one === 'string' || typeof other === 'string') return one === other;
  if (one.size !== other.size) return false;
  const others = piecesOf(other);
  for await (const bytes of piecesOf(one)) {
    const { value } = await others.next();
    if (!bytes.every((byte, at) => byte === value?.[at])) return false;
  }
  return true;
}

async function* piecesOf(blob: Blob): AsyncGenerator<Uint8Array, undefined> {
  for (let start = 0; start < blob.size; start += PIECE_LENGTH)
    yield new Uint8Array(await blob.slice(start, start + PIECE_LENGTH).arrayBuffer());
}
