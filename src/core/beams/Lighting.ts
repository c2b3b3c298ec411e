import { scratchInts, scratchZeros } from '../scratch.ts';
import { entryAt } from './entries.ts';
import { EMPTY, HORIZONTAL_SPLITTER, type Grid } from './grid.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import { COLUMN_STEP, HEADINGS, ROW_STEP } from './rules.ts';
import { ownLength, splitterTile, type Wires } from './wires.ts';

/** A tile's kind is in the bits below this one; above, it counts the lit wires that cover it. */
const COVER = 8;
const KIND_BITS = COVER - 1;
const NO_ENTRY = -1;

/** On or off. */
type Change = 1 | -1;

const [feedSpace, pendingSpace] = [scratchZeros(), scratchInts()];

/**
 * The tiles that one entry lights, kept up to date from entry to entry. Each group counts the lit
 * wires that feed it, so a move touches only the groups that come on or go off. Writes on the grid.
 */
export class Lighting {
  energized = 0;
  readonly tileCount: number;
  /** Lit wires from outside each group that end in it. The group is lit unless this is 0. */
  readonly feeds: Int32Array;
  private readonly pending: Int32Array;
  private readonly grid: Grid;
  private readonly wires: Wires;
  private readonly groups: Groups;
  private readonly tileEntryCounts: Uint32Array | undefined;
  private entry = NO_ENTRY;
  private moves = 0;

  /** `tileEntryCounts` gains 1 for each entry that lights a tile, settled when the tile goes dark. */
  constructor(grid: Grid, wires: Wires, groups: Groups, tileEntryCounts?: Uint32Array) {
    this.tileCount = grid.tiles.length;
    this.grid = grid;
    this.wires = wires;
    this.groups = groups;
    this.tileEntryCounts = tileEntryCounts;
    this.feeds = feedSpace(groups.count);
    this.pending = pendingSpace(groups.count);
  }

  /** Makes this the only lit entry, and returns its score. */
  moveTo(entry: number): number {
    this.moves++;
    // On before off, so that whatever the two entries share stays lit.
    this.switchEntry(entry, 1);
    this.switchEntry(this.entry, -1);
    this.entry = entry;
    return this.energized;
  }

  switchOff(): void {
    this.moveTo(NO_ENTRY);
  }

  /** Adds a feed to a group, or takes one away, and passes any change on. */
  feed(first: number, change: Change): void {
    const { feeds, pending } = this;
    const { members, memberStarts, links, linkStarts } = this.groups;
    const threshold = change > 0 ? 1 : 0;
    let count = 0;
    if ((feeds[first] += change) === threshold && first !== OUTSIDE) pending[count++] = first;
    while (count > 0) {
      const group = pending[--count];
      for (let place = memberStarts[group]; place < memberStarts[group + 1]; place++) {
        this.switchSplitter(members[place], change);
      }
      for (let link = linkStarts[group]; link < linkStarts[group + 1]; link++) {
        if ((feeds[links[link]] += change) === threshold) pending[count++] = links[link];
      }
    }
  }

  private switchEntry(entry: number, change: Change): void {
    if (entry === NO_ENTRY) return;
    const { width } = this.grid;
    const { row, column, heading } = entryAt(this.grid, entry);
    const direction = HEADINGS.indexOf(heading);
    const stride = ROW_STEP[direction] * width + COLUMN_STEP[direction];
    const turned = COLUMN_STEP[direction] * width + ROW_STEP[direction];
    this.switchWire(entry, row * width + column, stride, turned, change);
    this.feed(groupAhead(this.wires, this.groups, entry), change);
  }

  private switchSplitter(splitter: number, change: Change): void {
    const { width, tiles } = this.grid;
    const tile = splitterTile(this.wires, splitter);
    // `width` for `|` and 1 for `-`.
    const stride = 1 + (width - 1) * (HORIZONTAL_SPLITTER - tiles[tile]);
    const turned = width + 1 - stride;
    this.switchWire(2 * splitter, tile - stride, -stride, -turned, change);
    this.switchWire(2 * splitter + 1, tile + stride, stride, turned, change);
    // No wire covers a splitter, so its own tile always changes with it.
    this.energized += change;
    if (this.tileEntryCounts) this.tileEntryCounts[tile] -= change * this.moves;
  }

  /**
   * Follows a wire: a step adds `stride` to the tile's index, and would add `turned` after a `\`.
   * This is the hottest loop. Each `| 0` keeps a variable in a register, with no overflow check.
   */
  private switchWire(
    source: number,
    tile: number,
    stride: number,
    turned: number,
    change: Change,
  ): void {
    const { tileEntryCounts } = this;
    const { tiles } = this.grid;
    const step = Math.imul(change, COVER);
    // A tile comes on if nothing covered it, and goes off if just one wire did.
    const flipsBelow = (change > 0 ? COVER : 2 * COVER) | 0;
    const credit = Math.imul(change, this.moves);
    let flipped = 0;
    tile |= 0;
    stride |= 0;
    turned |= 0;
    for (let left = ownLength(this.wires, source); left > 0; left = (left - 1) | 0) {
      const cell = tiles[tile];
      tiles[tile] = cell + step;
      const flips = (cell - flipsBelow) >>> 31;
      flipped = (flipped + flips) | 0;
      if (tileEntryCounts !== undefined) tileEntryCounts[tile] -= Math.imul(flips, credit);
      if ((cell & KIND_BITS) !== EMPTY) {
        // -1 for `/` and 1 for `\`.
        const sign = 2 * (cell & KIND_BITS) - 3;
        const before = stride;
        stride = Math.imul(sign, turned);
        turned = Math.imul(sign, before);
      }
      tile = (tile + stride) | 0;
    }
    this.energized += Math.imul(change, flipped);
  }
}
