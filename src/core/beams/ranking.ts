import { accumulate } from '../accumulate.ts';

/** Entries by falling score. Ties keep the order that decides the best entry. */
export function rankEntries(entryScores: Uint32Array, best: number): Uint32Array {
  // A counting sort, since a grid of one row has twice as many entries as tiles.
  const nextSlot = new Uint32Array(best + 2);
  for (let entry = 0; entry < entryScores.length; entry++)
    nextSlot[best - entryScores[entry] + 1]++;
  accumulate(nextSlot);
  const ranked = new Uint32Array(entryScores.length);
  for (let entry = 0; entry < entryScores.length; entry++)
    ranked[nextSlot[best - entryScores[entry]]++] = entry;
  return ranked;
}
