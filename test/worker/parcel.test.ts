import { expect, test } from 'vitest';
import { packAll, unpackAll } from '../../src/worker/parcel.ts';

// Characters of two and four bytes, the latter across every border between pieces.
const huge = `\uFEFF${'🧱'.repeat(4_500_000)}é`;

test('a short text travels as it is', async () => {
  expect(await packAll('.|.')).toBe('.|.');
});

test('a huge text travels as a Blob and arrives unchanged', async () => {
  const parcel = await packAll(huge);
  expect(parcel).toBeInstanceOf(Blob);
  expect((await unpackAll(parcel)) === huge).toBe(true);
});

test('huge texts are found anywhere in a message, and files and typed arrays are left alone', async () => {
  const [file, numbers] = [new File(['a'], 'a.txt'), new Int32Array(3)];
  const packed = await packAll([{ mends: [{ text: huge }], numbers }, file]);
  expect(packed[0].mends[0].text).toBeInstanceOf(Blob);
  const [reply, sameFile] = await unpackAll(packed);
  expect(reply.mends[0].text === huge).toBe(true);
  expect(reply.numbers).toBe(numbers);
  expect(sameFile).toBe(file);
});
