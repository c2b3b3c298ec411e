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
  for (let start = 0; start < parcel.size; start += PIECE_LENGTH) {
    const bytes = await parcel.slice(start, start + PIECE_LENGTH).arrayBuffer();
    text += decoder.decode(bytes, { stream: true });
  }
  remember(text, parcel);
  return text;
}

export function isHuge(value: unknown): value is string {
  return typeof value === 'string' && value.length > LONGEST_STRING;
}

/** A message with each huge text in it packed. */
export function packAll<Message>(message: Message): Promise<Message> {
  return replaceIn(message, isHuge, pack);
}

/** A message with each parcel in it unpacked. A `File` is no parcel. */
export function unpackAll<Message>(message: Message): Promise<Message> {
  const isParcel = (value: unknown): value is Blob =>
    value instanceof Blob && !(value instanceof File);
  return replaceIn(message, isParcel, unpack);
}

/** The values in plain objects and arrays, at any depth. */
export function leavesOf(value: unknown): unknown[] {
  const isPlain = Array.isArray(value) || (value instanceof Object && value.constructor === Object);
  return isPlain ? Object.values(value).flatMap(leavesOf) : [value];
}

async function replaceIn<Message, Found>(
  message: Message,
  matches: (value: unknown) => value is Found,
  replace: (found: Found) => Promise<unknown>,
): Promise<Message> {
  if (matches(message)) return (await replace(message)) as Message;
  if (!leavesOf(message).some(matches)) return message;
  const copy = (Array.isArray(message) ? [...message] : { ...message }) as Message;
  for (const key in copy) copy[key] = await replaceIn(copy[key], matches, replace);
  return copy;
}
