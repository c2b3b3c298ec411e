import { DataTexture, FloatType, RGBAFormat } from 'three';
import { BOX_STRIDE } from '../Boxes.ts';

/** WebGL promises a texture of this many rows, which hold more boxes than any picture has. */
export const MOST_ROWS = 2048;
export const BOXES_IN_ROW = 128;
/** Two texels: the corner and the colour, then the size and the glow. */
const CELL = 8;
/** Every mesh may leave a row partly empty. */
const SPARE_ROWS = 4;

export interface Tint {
  /** Packed: red, green and blue. */
  colour: number;
  glow: number;
}

/** All the boxes of a tower, as a texture that the shaders read. */
export class BoxTable {
  readonly uniforms = { boxTable: { value: textureOf(1) } };
  #cells: Float32Array = new Float32Array(0);
  #rowsTaken = 0;

  /** Empties it, with room for `count` boxes. */
  clear(count: number): void {
    const { boxTable } = this.uniforms;
    const rows = Math.ceil(count / BOXES_IN_ROW) + SPARE_ROWS;
    const { height } = boxTable.value.image;
    // It is sent whole, so it must shrink too.
    if (rows > height || 3 * rows < height) {
      this.dispose();
      boxTable.value = textureOf(Math.ceil(1.05 * rows));
    }
    this.#cells = boxTable.value.image.data as Float32Array;
    this.#rowsTaken = 0;
    boxTable.value.needsUpdate = true;
  }

  takeRow(): number {
    return this.#rowsTaken++;
  }

  set(row: number, column: number, shapes: ArrayLike<number>, box: number, tint: Tint): void {
    const cells = this.#cells;
    const [from, to] = [box * BOX_STRIDE, (row * BOXES_IN_ROW + column) * CELL];
    for (let axis = 0; axis < 3; axis++) {
      cells[to + axis] = shapes[from + axis];
      cells[to + 4 + axis] = shapes[from + 3 + axis];
    }
    cells[to + 3] = tint.colour;
    cells[to + 7] = tint.glow;
  }

  dispose(): void {
    this.uniforms.boxTable.value.dispose();
  }
}

function textureOf(rows: number): DataTexture {
  const cells = new Float32Array(rows * BOXES_IN_ROW * CELL);
  return new DataTexture(cells, 2 * BOXES_IN_ROW, rows, RGBAFormat, FloatType);
}
