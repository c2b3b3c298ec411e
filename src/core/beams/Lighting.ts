import { scratchInts } from '../bricks/scratch.ts';
import { entryAt } from './entries.ts';
import { VERTICAL_SPLITTER, type Grid } from './grid.ts';
import { groupAhead, OUTSIDE, type Groups } from './groups.ts';
import { HEADINGS } from './rules.ts';
import { ownLength, type Wires } from './wires.ts';

/** A tile's kind is in the bits below this one; above, it counts the lit wires that cover it. */
const COVER = 8;
const NO_ENTRY = -1;

const [feedSpace, pendingSpace] = [scratchInts(), scratchInts()];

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
    this.feeds = feedSpace(groups.count).fill(0, 0, groups.count);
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
  feed(first: number, change: 1 | -1): void {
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

  private switchEntry(entry: number, change: 1 | -1): void {
    if (entry === NO_ENTRY) return;
    const { width } = this.grid;
    const { row, column, heading } = entryAt(this.grid, entry);
    const stride = [-width, 1, width, -1][HEADINGS.indexOf(heading)];
    const turned = [-1, width, 1, -width][HEADINGS.indexOf(heading)];
    this.cover(row * width + column, stride, turned, ownLength(this.wires, entry), change);
    this.feed(groupAhead(this.wires, this.groups, entry), change);
  }

  private switchSplitter(splitter: number, change: 1 | -1): void {
    const { wires } = this;
    const { width, tiles } = this.grid;
    const tile = wires.splitterTiles[splitter - (wires.entryCount >> 1)];
    const stride = tiles[tile] % COVER === VERTICAL_SPLITTER ? width : 1;
    const turned = width + 1 - stride;
    this.cover(tile - stride, -stride, -turned, ownLength(wires, 2 * splitter), change);
    this.cover(tile + stride, stride, turned, ownLength(wires, 2 * splitter + 1), change);
    tiles[tile] += change * COVER;
    this.energized += change;
    if (this.tileEntryCounts) this.tileEntryCounts[tile] -= change * this.moves;
  }

  /** Follows a wire. `stride` leads to the next tile, and `turned` would after a `\`. */
  private cover(
    tile: number,
    stride: number,
    turned: number,
    length: number,
    change: 1 | -1,
  ): void {
    const { tileEntryCounts, moves } = this;
    const { tiles } = this.grid;
    const step = change * COVER;
    const flipsBelow = change > 0 ? COVER : 2 * COVER;
    let flipped = 0;
    // `| 0` spares the hottest loop its overflow checks.
    for (let left = length | 0; left > 0; left--, tile = (tile + stride) | 0) {
      const cell = tiles[tile];
      tiles[tile] = cell + step;
      const flips = (cell - flipsBelow) >>> 31;
      flipped = (flipped + flips) | 0;
      if (tileEntryCounts !== undefined) tileEntryCounts[tile] -= Math.imul(flips, change * moves);
      const kind = cell & (COVER - 1);
      if (kind !== 0) {
        const sign = 2 * kind - 3;
        const before = stride;
        stride = Math.imul(sign, turned);
        turned = Math.imul(sign, before);
      }
    }
    this.energized += Math.imul(change, flipped);
  }
}
