import { group, range, sort } from 'd3-array';
import type { Brick } from '../../bricks/numbering.ts';
import { formatBrick, listOf, type Stack } from '../../bricks/stack.ts';
import { InputError } from '../../input/InputError.ts';
import { countOf, formatNumber } from '../../words.ts';
import type { LineOf } from '../../puzzle.ts';
import { describeHeights, describeLanding, describeLines } from '../bricks/wording.ts';
import { exactOrders } from './orders.ts';
import type { Comparison } from './output.ts';
import { placeKeyOf, PLACE_NUMBERS, placesAt, readPlaces, type BrickPlace } from './places.ts';
import { inIdOrder, readList } from './printedList.ts';

type Listed = BrickPlace & { line: number };
/** For each brick, the item of the list that is about it, where that is certain. */
type Partners = (Listed | undefined)[];

/** With fewer, a list can follow an order by chance. */
const TELLING_FOOTPRINTS = 4;

export function formatSettledBricks(stack: Stack): string {
  return Array.from(stack.settledZ, (z, brick) => `${formatBrick(stack, brick, z)}\n`).join('');
}

export function compareSettledBricks(stack: Stack, lineOf: LineOf, output: string): Comparison {
  const { items, ids, notices } = readList(output, stack.count, PLACE_NUMBERS);
  if (items.length === 0) throw new InputError('Expected bricks, as x,y,z~x,y,z.');
  if (items.length !== stack.count) {
    notices.push(
      `Your list has ${countOf(items.length, 'brick')}; the input has ${formatNumber(stack.count)}.`,
    );
  }
  const ours = placesAt(stack, stack.settledZ);
  const listed = readPlaces(items, ours).places.map((place, at) => ({
    ...place,
    line: items[at].line,
  }));

  const byPlace = pairByPlace(ours, listed);
  const misplaced = (partners: Partners): Brick[] =>
    range(stack.count).filter((brick) => !isAt(partners[brick], ours[brick]));
  const lacking = misplaced(byPlace).length;
  const isTelling = new Set(ours.map(({ footprint }) => footprint)).size >= TELLING_FOOTPRINTS;
  const byOrder = lacking > 0 ? pairByOrder(stack, ours, [inIdOrder(listed, ids), listed]) : [];
  const partners =
    byOrder.find((pairs) => isTelling || misplaced(pairs).length === lacking) ?? byPlace;

  const wrong = sort(misplaced(partners), (brick) => stack.settledZ[brick]);
  const comparison: Omit<Comparison, 'summary'> = {
    notices,
    wrong: Int32Array.from(wrong),
    extra: new Int32Array(0),
    yours: { of: 'settledZ', values: Float64Array.from(partners, (item) => item?.bottom ?? NaN) },
  };
  if (wrong.length === 0) return { ...comparison, summary: describeSuccess(listed, partners) };
  const [brick] = wrong;
  const supporters = Array.from(listOf(stack.supporters, brick), (below) => lineOf(below));
  const landing = describeLanding(ours[brick], describeLines(supporters));
  return {
    ...comparison,
    summary: `${formatNumber(wrong.length)} of ${countOf(stack.count, 'brick')} did not settle in the right place.`,
    earliest: { brick, note: `It should ${landing}. ${describePartner(partners[brick])}` },
  };
}

function isAt(item: BrickPlace | undefined, place: BrickPlace): boolean {
  return item?.bottom === place.bottom && item.top === place.top;
}

/** One pairing for each usual order in which the list has every brick's footprint. */
function pairByOrder(stack: Stack, ours: BrickPlace[], lists: Listed[][]): Partners[] {
  if (lists[0].length !== stack.count) return [];
  const orders = Array.from(exactOrders(stack), ({ runs }) => runs.flat());
  return lists.flatMap((listed) =>
    orders
      .filter((bricks) =>
        bricks.every((brick, at) => ours[brick].footprint === listed[at].footprint),
      )
      .map((bricks) => {
        const partners: Partners = ours.map(() => undefined);
        bricks.forEach((brick, at) => (partners[brick] = listed[at]));
        return partners;
      }),
  );
}

/** For a list in any order: each brick gets the item in its place, or else a stray that must be it. */
function pairByPlace(ours: BrickPlace[], listed: Listed[]): Partners {
  const itemAt = new Map(listed.toReversed().map((item) => [placeKeyOf(item), item]));
  const partners: Partners = ours.map((place) => itemAt.get(placeKeyOf(place)));
  const matched = new Set(partners);
  const rising = sort(listed, ({ bottom }) => bottom);
  const theirPiles = group(rising, ({ footprint }) => footprint);
  const ourPiles = group(
    sort(range(ours.length), (brick) => ours[brick].bottom),
    (brick) => ours[brick].footprint,
  );
  // Falling keeps the order of the bricks on one footprint, unless that is the bug.
  for (const [footprint, bricks] of ourPiles) {
    const items = theirPiles.get(footprint) ?? [];
    if (items.length !== bricks.length) continue;
    const lowestLacking = bricks.findIndex((brick) => !partners[brick]);
    const lowestStray = items.findIndex((item) => !matched.has(item));
    if (lowestLacking >= 0 && lowestLacking === lowestStray) {
      partners[bricks[lowestLacking]] = items[lowestStray];
    }
  }
  return partners;
}

function describeSuccess(listed: Listed[], partners: Partners): string {
  const matched = new Set(partners);
  const spare = listed.find((item) => !matched.has(item));
  return spare
    ? `Every brick is in place, but line ${spare.line} of your list is one too many.`
    : 'Every brick has settled in the right place, so look at the supporters and the counting.';
}

function describePartner(item: Listed | undefined): string {
  return item
    ? `Line ${item.line} of your list has it at ${describeHeights(item.bottom, item.top)}.`
    : 'Your list does not have it there.';
}
