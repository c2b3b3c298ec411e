import {
  BoxGeometry as PlainBox,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  PlaneGeometry,
  type BufferGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { BOXES_IN_ROW, MOST_ROWS, type BoxTable, type Tint } from './BoxTable.ts';

/** In cubes. */
export const BEVEL = 0.09;

const FORMS = {
  plain: () => new PlainBox(),
  rounded: () => new RoundedBoxGeometry(1, 1, 1, 1, BEVEL),
  /** Only the faces towards +x, +y and +z, which the sketch's shader mirrors to face the eye. */
  half: () => {
    const box = new PlainBox();
    return box.setIndex([...box.index!.array].filter((_, at) => Math.floor(at / 6) % 2 === 0));
  },
  card: () => new PlaneGeometry(),
};

/** So far off that all its corners round to one point, which draws nothing. */
const NOWHERE = [1e9, 1e9, 1e9, 1, 1, 1];

/** A row of unit boxes in each form, as the groups of one geometry. */
function unitRows(): BufferGeometry {
  const rows = Object.values(FORMS).map((make) => {
    const form = mergeVertices(make().deleteAttribute('uv'));
    const row = mergeGeometries(Array.from({ length: BOXES_IN_ROW }, () => form));
    const corners = form.attributes.position.count;
    const columns = Array.from({ length: BOXES_IN_ROW * corners }, (_, at) =>
      Math.floor(at / corners),
    );
    return row.setAttribute('column', new Float32BufferAttribute(columns, 1));
  });
  return mergeGeometries(rows, true);
}

const UNIT_ROWS = unitRows();

/**
 * Any number of boxes for one draw call. An instance is a whole row of the table, since software
 * drawing spends more on starting an instance than on a box.
 */
export class BoxGeometry extends InstancedBufferGeometry {
  readonly #table: BoxTable;
  readonly #rows = new InstancedBufferAttribute(new Float32Array(MOST_ROWS), 1);
  #rowLength = 0;
  #added = 0;

  constructor(table: BoxTable) {
    super();
    this.#table = table;
    const { index, attributes, groups } = UNIT_ROWS;
    Object.assign(this, { index, attributes: { ...attributes }, groups, instanceCount: 0 });
    this.setAttribute('row', this.#rows.setUsage(DynamicDrawUsage));
  }

  /** Empties it for `count` boxes, which go in rows of equal length. */
  begin(count: number, form: keyof typeof FORMS): void {
    this.instanceCount = Math.ceil(count / BOXES_IN_ROW);
    this.#rowLength = count && Math.ceil(count / this.instanceCount);
    this.#added = 0;
    const group = this.groups[Object.keys(FORMS).indexOf(form)];
    this.setDrawRange(group.start, (group.count / BOXES_IN_ROW) * this.#rowLength);
    for (let at = 0; at < this.instanceCount; at++) this.#rows.setX(at, this.#table.takeRow());
    this.#rows.needsUpdate = count > 0;
  }

  add(shapes: ArrayLike<number>, box: number, tint: Tint): void {
    const row = this.#rows.array[Math.floor(this.#added / this.#rowLength)];
    this.#table.set(row, this.#added++ % this.#rowLength, shapes, box, tint);
  }

  end(): void {
    while (this.#added < this.instanceCount * this.#rowLength)
      this.add(NOWHERE, 0, { colour: 0, glow: 0 });
  }
}
