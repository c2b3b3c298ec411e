// Faulty ways to follow a chain reaction, where changing its one rule cannot express them.
import { sort } from 'd3-array';
import type { Landed, Pile } from './model.ts';

type Count = (removed: Landed) => number;

interface SearchOrder {
  depthFirst: boolean;
  fileOrder: boolean;
  /** A brick is judged as it joins the queue, not as it leaves. */
  onSight: boolean;
}

/** Asks whether all supporters are gone only the first time that the search comes to a brick. */
export function judgingOnce(pile: Pile, { depthFirst, fileOrder, onSight }: SearchOrder): Count {
  const carriedByTurn = pile.map(({ carried }) =>
    fileOrder ? sort(carried, ({ index }) => index) : carried,
  );
  // Each holds the removed brick of the last search that marked it, so neither needs clearing.
  const [seenFor, fellWith] = [0, 0].map(() => new Int32Array(pile.length).fill(-1));
  return (removed) => {
    let count = 0;
    const gone = (brick: Landed): boolean =>
      brick === removed || fellWith[brick.turn] === removed.turn;
    const judge = (brick: Landed): void => {
      if (!brick.supporters.every(gone)) return;
      fellWith[brick.turn] = removed.turn;
      count++;
    };
    const waiting = [removed];
    for (let next = 0; next < waiting.length;) {
      const brick = depthFirst ? waiting.pop()! : waiting[next++];
      if (!onSight && brick !== removed) judge(brick);
      if (!gone(brick)) continue;
      for (const above of carriedByTurn[brick.turn]) {
        if (seenFor[above.turn] === removed.turn) continue;
        seenFor[above.turn] = removed.turn;
        if (onSight) judge(above);
        waiting.push(above);
      }
    }
    return count;
  };
}

/** Lets a brick fall only if all its supporters fell in the wave just before. */
export function bySingleWave(removed: Landed): number {
  let count = -1;
  for (let wave = new Set([removed]); wave.size > 0;) {
    count += wave.size;
    const next = new Set<Landed>();
    for (const { carried } of wave) {
      for (const above of carried) {
        if (above.supporters.every((supporter) => wave.has(supporter))) next.add(above);
      }
    }
    wave = next;
  }
  return count;
}

/** Goes up `order` and lets every brick fall that has no standing supporter, or none at all. */
export function sweepingUp(order: Landed[], from: 'the ground' | 'the removed brick'): Count {
  const fallen = new Uint8Array(order.length);
  const gone = ({ index }: Landed): boolean => fallen[index] === 1;
  return (removed) => {
    fallen.fill(0)[removed.index] = 1;
    let count = 0;
    for (const brick of order.slice(from === 'the ground' ? 0 : order.indexOf(removed))) {
      if (brick === removed || !brick.supporters.every(gone)) continue;
      fallen[brick.index] = 1;
      count++;
    }
    return count;
  };
}
