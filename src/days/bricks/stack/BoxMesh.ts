import {
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type IUniform,
} from 'three';
import { FADED } from '../colouring.ts';
import { BOX_STRIDE, type Boxes } from './Boxes.ts';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders.ts';

// prettier-ignore
const FACE_CORNERS = [
  1, 0, 0,  1, 1, 0,  1, 1, 1,  1, 0, 1,
  0, 1, 0,  1, 1, 0,  1, 1, 1,  0, 1, 1,
  0, 0, 1,  1, 0, 1,  1, 1, 1,  0, 1, 1,
];
const FACE_NORMALS = FACE_CORNERS.map((_, at) => Number(at % 3 === Math.floor(at / 12)));
const FACE_TRIANGLES = [0, 4, 8].flatMap((first) => [0, 1, 2, 0, 2, 3].map((at) => first + at));

/** All the lit boxes, or all the faded ones, as one instanced mesh. */
export class BoxMesh extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  readonly #faded: boolean;
  #shapes = new InstancedInterleavedBuffer(new Float32Array(0), BOX_STRIDE);
  #tints = new InstancedBufferAttribute(new Uint8Array(0), 4);

  constructor(uniforms: Record<string, IUniform>, faded: boolean) {
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({
        vertexShader: VERTEX_SHADER,
        fragmentShader: FRAGMENT_SHADER,
        uniforms: { ...uniforms, opacity: { value: 1 } },
        side: DoubleSide,
        forceSinglePass: true,
        // Or three would draw the lit boxes first.
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: !faded,
      }),
    );
    this.#faded = faded;
    this.frustumCulled = false;
  }

  /** `tints` holds a packed colour for `FADED`, and then one for each shade. */
  fill({ count, shapes, shades }: Boxes, tints: Uint32Array): void {
    if (count > this.#tints.count) this.#grow(2 * count);
    const ownShapes = this.#shapes.array;
    const ownTints = new Uint32Array(this.#tints.array.buffer);
    ownShapes.set(shapes.subarray(0, count * BOX_STRIDE));
    let filled = 0;
    for (let box = 0; box < count; box++) {
      if ((shades[box] === FADED) !== this.#faded) continue;
      // Until the first box is left out, each is in its place already.
      if (filled < box)
        for (let part = 0; part < BOX_STRIDE; part++)
          ownShapes[filled * BOX_STRIDE + part] = shapes[box * BOX_STRIDE + part];
      ownTints[filled++] = tints[shades[box] - FADED];
    }
    this.geometry.instanceCount = filled;
    this.visible = filled > 0;
    if (filled === 0) return;
    this.#shapes.addUpdateRange(0, filled * BOX_STRIDE);
    this.#tints.addUpdateRange(0, filled * 4);
    this.#shapes.needsUpdate = this.#tints.needsUpdate = true;
  }

  release(): void {
    this.geometry.dispose();
    this.material.dispose();
  }

  #grow(capacity: number): void {
    this.#shapes = new InstancedInterleavedBuffer(
      new Float32Array(capacity * BOX_STRIDE),
      BOX_STRIDE,
    );
    this.#tints = new InstancedBufferAttribute(new Uint8Array(capacity * 4), 4, true);
    this.#shapes.usage = this.#tints.usage = DynamicDrawUsage;
    this.geometry.dispose();
    this.geometry = new InstancedBufferGeometry()
      .setIndex(FACE_TRIANGLES)
      .setAttribute('position', new Float32BufferAttribute(FACE_CORNERS, 3))
      .setAttribute('normal', new Float32BufferAttribute(FACE_NORMALS, 3))
      .setAttribute('corner', new InterleavedBufferAttribute(this.#shapes, 3, 0))
      .setAttribute('size', new InterleavedBufferAttribute(this.#shapes, 3, 3))
      .setAttribute('tint', this.#tints);
  }
}
