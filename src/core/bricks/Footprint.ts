import { refuseFootprint } from './faults.ts';

/** The smallest rectangle of columns that holds all bricks so far. */
export class Footprint {
  originX = 0;
  originY = 0;
  width = 0;
  depth = 0;

  /** Grows to hold the brick on a line, unless that would pass the limit. */
  include(minX: number, minY: number, maxX: number, maxY: number, line: number): void {
    const { originX, originY } = this;
    const isOutside =
      minX < originX ||
      minY < originY ||
      maxX >= originX + this.width ||
      maxY >= originY + this.depth;
    if (isOutside) this.grow(minX, minY, maxX, maxY, line);
  }

  private grow(minX: number, minY: number, maxX: number, maxY: number, line: number): void {
    if (this.width > 0) {
      minX = Math.min(minX, this.originX);
      minY = Math.min(minY, this.originY);
      maxX = Math.max(maxX, this.originX + this.width - 1);
      maxY = Math.max(maxY, this.originY + this.depth - 1);
    }
    refuseFootprint(minX, minY, maxX, maxY, line);
    this.originX = minX;
    this.originY = minY;
    this.width = (maxX - minX + 1) | 0;
    this.depth = (maxY - minY + 1) | 0;
  }
}
