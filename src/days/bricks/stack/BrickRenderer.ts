import { rgb } from 'd3-color';
import { Camera, Group, Matrix4, Vector3, Vector4, type WebGLRenderer } from 'three';
import { clamp, progress } from '../../../ui/maths.ts';
import { memoEach } from '../../../ui/memo.ts';
import type { Pen, Surface } from '../../../ui/canvas/pen.ts';
import { HUES, packColour } from '../../../ui/theme/ramp.ts';
import type { Colouring } from '../colouring.ts';
import { BoxMesh } from './BoxMesh.ts';
import { diagonalOf } from './framing.ts';
import { levelsInView, type Rectangle } from './pane.ts';
import type { Scene, Tower } from './scene.ts';

const tintsOf = memoEach(({ colours }: Colouring) =>
  Uint32Array.from([HUES.grey, ...colours], packColour),
);

/** Draws a scene's bricks with WebGL: two draw calls a tower at most, whatever its size. */
export class BrickRenderer {
  readonly #gl: WebGLRenderer;
  readonly #uniforms = {
    clipFromStack: { value: new Matrix4() },
    facing: { value: new Vector3() },
    fogPlane: { value: new Vector4() },
    background: { value: new Vector3() },
    detail: { value: 1 },
    lineWidth: { value: 1 },
  };
  readonly #lit = new BoxMesh(this.#uniforms, false);
  readonly #faded = new BoxMesh(this.#uniforms, true);
  /** Faded boxes first, so that none veils a lit one. */
  readonly #group = new Group().add(this.#faded, this.#lit);
  /** three wants one, but the pane's own projection goes straight to the shader. */
  readonly #camera = new Camera();

  constructor(gl: WebGLRenderer) {
    this.#gl = gl;
    gl.autoClear = false;
    gl.setClearColor(0, 0);
    gl.sortObjects = false;
  }

  /** Fills the WebGL canvas with the part `window` of the picture. */
  render({ towers, colouring, palette }: Scene, window: Rectangle): void {
    const gl = this.#gl;
    const { r, g, b } = rgb(palette.background);
    this.#uniforms.background.value.set(r, g, b).divideScalar(255);
    this.#uniforms.lineWidth.value = gl.domElement.width / window.width;
    gl.setScissorTest(false);
    gl.clear();
    gl.setScissorTest(true);
    const scale = this.#uniforms.lineWidth.value / gl.getPixelRatio();
    for (const tower of towers) {
      const { x, y, width, height } = tower.pane.box;
      const fromBottom = window.y + window.height - y - height;
      gl.setScissor((x - window.x) * scale, fromBottom * scale, width * scale, height * scale);
      this.#aim(tower, window);
      for (const mesh of [this.#lit, this.#faded]) mesh.fill(tower.boxes, tintsOf(colouring));
      gl.render(this.#group, this.#camera);
    }
  }

  /** Draws the bricks with a pen at any size, one canvasful at a time. */
  copyTo(pen: Pen, scene: Scene, { width, height, scale }: Surface): void {
    const canvas = this.#gl.domElement;
    const tile = { width: canvas.width / scale, height: canvas.height / scale };
    for (let y = 0; y < height; y += tile.height) {
      for (let x = 0; x < width; x += tile.width) {
        this.render(scene, { x, y, ...tile });
        pen.drawImage(canvas, x, y, tile.width, tile.height);
      }
    }
  }

  release(): void {
    this.#lit.release();
    this.#faded.release();
  }

  #aim({ pane, boxes }: Tower, window: Rectangle): void {
    const { right, down, toViewer, middle, target, unit, rise } = pane;
    const uniforms = this.#uniforms;
    const diagonal = diagonalOf(pane.moment.stack);
    const [low, high] = levelsInView(pane);
    const farthest = Math.max(Math.abs(high - target.z), Math.abs(low - target.z)) + 2;
    const [x, y] = [2 / window.width, -2 / window.height];
    const z = -0.5 / ((diagonal + 2) * unit + farthest * toViewer.z + pane.box.width);
    // prettier-ignore
    uniforms.clipFromStack.value.set(
      right.x * x,    right.y * x,    0,              (middle.x - window.x) * x - 1,
      down.x * y,     down.y * y,     down.z * y,     (middle.y - window.y) * y + 1,
      toViewer.x * z, toViewer.y * z, toViewer.z * z, 0,
      0,              0,              0,              1,
    );
    uniforms.facing.value.set(Number(toViewer.x > 0), Number(toViewer.y > 0), 1);
    // Bricks farther back fade, which shows the depth that a parallel projection lacks.
    const back = -1 / (unit * Math.max(diagonal, 14));
    const deep = -progress(toViewer.z / rise, 0.9, 1) / Math.max(diagonal, 14);
    uniforms.fogPlane.value.set(
      toViewer.x * back,
      toViewer.y * back,
      deep,
      0.12 - deep * boxes.top,
    );
    uniforms.detail.value = progress(rise, 2, 9);
    // A line of sight crosses more ghosts in a wider pile.
    this.#faded.material.uniforms.opacity.value = clamp(0.75 / diagonal, 0.02, 0.14);
  }
}
