import { expect, test } from 'vitest';
import { holdSameText, pack, unpack } from '../../src/worker/parcel.ts';

// Characters of two and four bytes, the latter across every border between pieces.
const huge = `\uFEFF${'🧱'.repeat(4_500_000)}é`;

test('a short text travels as it is', async () => {
  expect(await pack('.|.')).toBe('.|.');
});

test('a huge text travels as a Blob and arrives unchanged', async () => {
  const parcel = await pack(huge);
  expect(parcel).toBeInstanceOf(Blob);
  expect((await unpack(parcel)) === huge).toBe(true);
});

test('parcels are told apart by their last character', async () => {
  const parcel = await pack(huge);
  expect(await holdSameText(parcel, new Blob([huge]))).toBe(true);
  expect(await holdSameText(parcel, await pack(`${huge.slice(0, -1)}è`))).toBe(false);
});
