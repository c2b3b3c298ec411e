import { blobOfText, textOfBlob } from './textBlobs.ts';

// Sending a string copies all of it at once, which for a huge one holds up the page. So that travels
// as a *parcel*: a Blob. Only the two ends of a connection, connection.ts and serve.ts, know of it.

const LONGEST_STRING = 2 ** 23;

export function isHuge(value: unknown): value is string {
  return typeof value === 'string' && value.length > LONGEST_STRING;
}

/** A message with each huge text in it packed. */
export function packAll<Message>(message: Message): Promise<Message> {
  return replaceIn(message, isHuge, blobOfText);
}

/** A message with each parcel in it unpacked. A `File` is no parcel. */
export function unpackAll<Message>(message: Message): Promise<Message> {
  const isParcel = (value: unknown): value is Blob =>
    value instanceof Blob && !(value instanceof File);
  return replaceIn(message, isParcel, textOfBlob);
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
