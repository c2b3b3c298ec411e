import {
  BoxGeometry as PlainBox,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  PlaneGeometry,
  type BufferGeometry,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries, mergeVertices } from 'three/addons/utils/BufferGeometryUtils.js';
import { BOX_STRIDE } from '../Boxes.ts';

/** In cubes. */
export const BEVEL = 0.09;

const FORMS = {
  plain: () => new PlainBox(),
  rounded: () => new RoundedBoxGeometry(1, 1, 1, 1, BEVEL),
  /** Only the faces towards +x, +y and +z, which the draft's shader mirrors to face the eye. */
  half: () => {
    const box = new PlainBox();
    return box.setIndex([...box.index!.array].filter((_, at) => Math.floor(at / 6) % 2 === 0));
  },
  card: () => new PlaneGeometry(),
};

/** The forms of a unit box, as the groups of one geometry. The shader stretches them from the middle. */
function unitForms(): BufferGeometry {
  const forms = Object.values(FORMS).map((make) => mergeVertices(make().deleteAttribute('uv')));
  return mergeGeometries(forms, true);
}

/** Any number of boxes for one draw call, each with its own corner, size and colour. */
export class BoxGeometry extends InstancedBufferGeometry {
  #shapes = new InstancedInterleavedBuffer(new Float32Array(0), BOX_STRIDE);
  #tints = new InstancedBufferAttribute(new Uint8Array(0), 4);
  #packedTints = new Uint32Array(0);

  constructor() {
    super();
    const { index, attributes, groups } = unitForms();
    Object.assign(this, { index, attributes, groups, instanceCount: 0 });
    this.#grow(1);
  }

  /** Empties it, with room for `capacity` boxes. */
  begin(capacity: number, form: keyof typeof FORMS): void {
    if (capacity > this.#tints.count) this.#grow(2 * capacity);
    const { start, count } = this.groups[Object.keys(FORMS).indexOf(form)];
    this.setDrawRange(start, count);
    this.instanceCount = 0;
  }

  /** `tint` is packed: red, green, blue and glow. */
  add(shapes: ArrayLike<number>, box: number, tint: number): void {
    const { array } = this.#shapes;
    for (let part = 0; part < BOX_STRIDE; part++)
      array[this.instanceCount * BOX_STRIDE + part] = shapes[box * BOX_STRIDE + part];
    this.#packedTints[this.instanceCount++] = tint;
  }

  end(): void {
    if (this.instanceCount === 0) return;
    this.#shapes.addUpdateRange(0, this.instanceCount * BOX_STRIDE);
    this.#tints.addUpdateRange(0, this.instanceCount * 4);
    this.#shapes.needsUpdate = this.#tints.needsUpdate = true;
  }

  #grow(capacity: number): void {
    // Frees the old buffers, and makes three count the instances again.
    this.dispose();
    const shapes = new Float32Array(capacity * BOX_STRIDE);
    this.#shapes = new InstancedInterleavedBuffer(shapes, BOX_STRIDE).setUsage(DynamicDrawUsage);
    this.#packedTints = new Uint32Array(capacity);
    const tints = new Uint8Array(this.#packedTints.buffer);
    this.#tints = new InstancedBufferAttribute(tints, 4, true).setUsage(DynamicDrawUsage);
    this.setAttribute('corner', new InterleavedBufferAttribute(this.#shapes, 3, 0));
    this.setAttribute('size', new InterleavedBufferAttribute(this.#shapes, 3, 3));
    this.setAttribute('tint', this.#tints);
  }
}
