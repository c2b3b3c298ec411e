import type { Scratch } from '../Scratch.ts';
import { entryAt } from './entries.ts';
import { EMPTY, type Grid } from './grid.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import { HEADINGS, mirrorSign, splitterStride, strideOf, swappedStrideOf } from './rules.ts';
import { ownLength, splitterTile, type Wires } from './wires.ts';

/** A tile's cell has its kind in the bits below this one; above, it counts the lit wires that cover it. */
const COVER = 8;
const KIND_BITS = COVER - 1;
const NO_ENTRY = -1;

/** On or off. */
type Change = 1 | -1;

/**
 * The tiles that one entry lights, kept up to date from entry to entry. Each group counts the lit
 * wires that feed it, so a move touches only the groups that come on or go off.
 */
export class Lighting {
  energized = 0;
  readonly tileCount: number;
  /** Lit wires from outside each group that end in it. The group is lit unless this is 0. */
  readonly groupFeeds: Int32Array;
  private readonly tileCell: Uint8Array;
  private readonly pendingGroups: Int32Array;
  private readonly grid: Grid;
  private readonly wires: Wires;
  private readonly groups: Groups;
  private readonly tileEntryCounts: Uint32Array | undefined;
  private entry = NO_ENTRY;
  private moves = 0;

  /** `tileEntryCounts` gains 1 for each entry that lights a tile, settled when the tile goes dark. */
  constructor(
    grid: Grid,
    wires: Wires,
    groups: Groups,
    scratch: Scratch,
    tileEntryCounts?: Uint32Array,
  ) {
    this.tileCount = grid.tiles.length;
    this.grid = grid;
    this.wires = wires;
    this.groups = groups;
    this.tileEntryCounts = tileEntryCounts;
    this.groupFeeds = scratch.zeros(groups.count);
    this.pendingGroups = scratch.ints(groups.count);
    this.tileCell = scratch.bytes(this.tileCount);
    this.tileCell.set(grid.tiles);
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
    const { groupFeeds, pendingGroups } = this;
    const { members, groupMemberStart, links, groupLinkStart } = this.groups;
    const threshold = change > 0 ? 1 : 0;
    let count = 0;
    if ((groupFeeds[first] += change) === threshold && first !== OUTSIDE)
      pendingGroups[count++] = first;
    while (count > 0) {
      const group = pendingGroups[--count];
      for (let member = groupMemberStart[group]; member < groupMemberStart[group + 1]; member++) {
        this.switchSplitter(members[member], change);
      }
      for (let link = groupLinkStart[group]; link < groupLinkStart[group + 1]; link++) {
        if ((groupFeeds[links[link]] += change) === threshold) pendingGroups[count++] = links[link];
      }
    }
  }

  private switchEntry(entry: number, change: Change): void {
    if (entry === NO_ENTRY) return;
    const { width } = this.grid;
    const { row, column, heading } = entryAt(this.grid, entry);
    const direction = HEADINGS.indexOf(heading);
    const stride = strideOf(direction, width);
    const swapped = swappedStrideOf(direction, width);
    this.switchWire(entry, row * width + column, stride, swapped, change);
    this.feed(groupAhead(this.wires, this.groups, entry), change);
  }

  private switchSplitter(splitter: number, change: Change): void {
    const { width, tiles } = this.grid;
    const tile = splitterTile(this.wires, splitter);
    const stride = splitterStride(tiles[tile], width);
    const swapped = width + 1 - stride;
    this.switchWire(2 * splitter, tile - stride, -stride, -swapped, change);
    this.switchWire(2 * splitter + 1, tile + stride, stride, swapped, change);
    // No wire covers a splitter, so its own tile always changes with it.
    this.energized += change;
    if (this.tileEntryCounts) this.tileEntryCounts[tile] -= change * this.moves;
  }

  /**
   * Follows a wire: a step adds `stride` to the tile's index, and would add `swapped` after a `\`.
   * This is the hottest loop. Each `| 0` keeps a variable in a register, with no overflow check.
   */
  private switchWire(
    source: number,
    tile: number,
    stride: number,
    swapped: number,
    change: Change,
  ): void {
    const { tileCell, tileEntryCounts } = this;
    const step = Math.imul(change, COVER);
    // A tile comes on if nothing covered it, and goes off if just one wire did.
    const flipsBelow = (change > 0 ? COVER : 2 * COVER) | 0;
    const credit = Math.imul(change, this.moves);
    let flipped = 0;
    tile |= 0;
    stride |= 0;
    swapped |= 0;
    for (let left = ownLength(this.wires, source); left > 0; left = (left - 1) | 0) {
      const cell = tileCell[tile];
      tileCell[tile] = cell + step;
      // A number, since a branch here would be guessed wrong at every crossing.
      const flips = Number(cell < flipsBelow);
      flipped = (flipped + flips) | 0;
      if (tileEntryCounts !== undefined) tileEntryCounts[tile] -= Math.imul(flips, credit);
      if ((cell & KIND_BITS) !== EMPTY) {
        const sign = mirrorSign(cell & KIND_BITS);
        const before = stride;
        stride = Math.imul(sign, swapped);
        swapped = Math.imul(sign, before);
      }
      tile = (tile + stride) | 0;
    }
    this.energized += Math.imul(change, flipped);
  }
}
