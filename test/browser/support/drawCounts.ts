import { REST_MILLISECONDS } from '../../../src/days/bricks/stack/gl/Pace.ts';

/** Call before the page loads. The returned function gives, and resets, what was drawn since. */
export async function countDraws(page) {
  await page.addInitScript(() => {
    const counts = (globalThis.drawCounts = { canvasPaints: 0, drawCalls: 0, triangles: 0 });
    const watch = (prototype, name, count) => {
      const original = prototype[name];
      prototype[name] = function (...parameters) {
        count(...parameters);
        return original.apply(this, parameters);
      };
    };
    const drew = (vertices, instances = 1) => {
      counts.drawCalls++;
      counts.triangles += (vertices * instances) / 3;
    };
    const gl = WebGL2RenderingContext.prototype;
    watch(CanvasRenderingContext2D.prototype, 'scale', () => counts.canvasPaints++);
    watch(gl, 'drawArrays', (_mode, _first, vertices) => drew(vertices));
    watch(gl, 'drawElements', (_mode, vertices) => drew(vertices));
    watch(gl, 'drawArraysInstanced', (_mode, _first, vertices, n) => drew(vertices, n));
    watch(gl, 'drawElementsInstanced', (_mode, vertices, _type, _offset, n) => drew(vertices, n));
  });
  return () =>
    page.evaluate(() => {
      const counts = { ...globalThis.drawCounts };
      Object.assign(globalThis.drawCounts, { canvasPaints: 0, drawCalls: 0, triangles: 0 });
      return counts;
    });
}

/** Call before the page loads. The stack's wait for rest then never ends, which saves software drawing. */
export function withholdRefinement(page) {
  return page.addInitScript((rest) => {
    const original = setTimeout;
    globalThis.setTimeout = (act, delay, ...more) =>
      delay === rest ? 0 : original(act, delay, ...more);
  }, REST_MILLISECONDS);
}
