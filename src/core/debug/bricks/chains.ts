// Faulty ways to follow a chain reaction, where changing its one rule cannot express them.
import { sort } from 'd3-array';
import { chainReaction, type Count, type Landed, type Pile } from './model.ts';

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

/** Counts every brick that leans on the removed one, however many others hold it up. */
export function allAbove(pile: Pile): Count {
  const seenFor = new Int32Array(pile.length).fill(-1);
  const found = new Int32Array(pile.length);
  const carriedByTurn = pile.map(({ carried }) => carried.map(({ turn }) => turn));
  return ({ turn: removed }) => {
    let count = 0;
    found[0] = removed;
    for (let next = 0; next <= count; next++) {
      for (const above of carriedByTurn[found[next]]) {
        if (seenFor[above] === removed) continue;
        seenFor[above] = removed;
        found[++count] = above;
      }
    }
    return count;
  };
}

/** Goes up `order` from the removed brick, and lets each fall that has no standing supporter. */
export function sweepingUp(pile: Pile, order: Landed[]): Count {
  const rightCount = chainReaction(pile);
  const lastOnGround = order.findLastIndex(({ supporters }) => supporters.length === 0);
  // For any brick after these, the sweep meets none on the ground and goes right.
  const early = new Set(order.slice(0, lastOnGround));
  const fallen = new Uint8Array(pile.length);
  const gone = ({ turn }: Landed): boolean => fallen[turn] === 1;
  return (removed) => {
    if (!early.has(removed)) return rightCount(removed);
    fallen.fill(0)[removed.turn] = 1;
    let count = 0;
    for (const brick of order.slice(order.indexOf(removed) + 1)) {
      if (!brick.supporters.every(gone)) continue;
      fallen[brick.turn] = 1;
      count++;
    }
    return count;
  };
}

/** Removes the bricks in `order`, recursing up each chain and remembering every brick's count. */
export function cachingCounts(order: Landed[]): Count {
  const cache = new Map<Landed, number>();
  for (const removed of order) {
    if (cache.has(removed)) continue;
    const fallen = new Set([removed]);
    // The recursion is spelt out, since a tall pile would overflow the call stack.
    const calls = [{ brick: removed, next: 0, count: 0 }];
    for (let call = calls.at(-1); call; call = calls.at(-1)) {
      const above = call.brick.carried.at(call.next++);
      if (!above) {
        cache.set(call.brick, call.count);
        calls.pop();
        if (calls.length > 0) calls.at(-1)!.count += 1 + call.count;
      } else if (!fallen.has(above) && above.supporters.every((below) => fallen.has(below))) {
        fallen.add(above);
        if (cache.has(above)) call.count += 1 + cache.get(above)!;
        else calls.push({ brick: above, next: 0, count: 0 });
      }
    }
  }
  return (removed) => cache.get(removed)!;
}
