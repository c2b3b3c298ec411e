import fc from 'fast-check';
import { range } from 'd3-array';
import { afterEach, expect, test, vi } from 'vitest';
import { poseOf } from '../../../src/days/bricks/stack/framing.ts';
import { BoxGeometry } from '../../../src/days/bricks/stack/gl/BoxGeometry.ts';
import { BOXES_IN_ROW, BoxTable } from '../../../src/days/bricks/stack/gl/BoxTable.ts';
import { panesOf } from '../../../src/days/bricks/stack/layout.ts';
import { sceneWith, towerOf } from './stacks.ts';

const SURFACE = { width: 1100, height: 800, scale: 1 };
const scene = sceneWith(towerOf(200), {});
const panes = panesOf(scene, SURFACE, poseOf(scene, SURFACE));

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Moves the stack on a machine where a draw of each look takes the `costs` in milliseconds. */
async function moverOn(costs) {
  vi.resetModules();
  const { ScreenPainter } = await import('../../../src/days/bricks/stack/gl/ScreenPainter.ts');
  let [now, look] = [0, ''];
  vi.useFakeTimers();
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('requestAnimationFrame', (act) => setTimeout(() => act(), 16));
  vi.stubGlobal('cancelAnimationFrame', clearTimeout);
  const world = {
    prepare: (_scene, _tower, wanted) => (look = wanted),
    draw: () => (now += costs[look]),
  };
  const painter = new ScreenPainter(() => {});
  // The looks of 20 frames in motion, by their initials. Then it comes to rest.
  return () => {
    const looks = range(20).map(() => {
      painter.paint(world, scene, panes, SURFACE);
      vi.advanceTimersByTime(16);
      return look[0];
    });
    vi.runAllTimers();
    expect(look).toBe('full');
    return looks.join('');
  };
}

test('quick sketches never bring a slow full look into the middle of a move', async () => {
  const move = await moverOn({ sketch: 5, full: 60 });
  expect([move(), move()]).toEqual(['s'.repeat(20), 's'.repeat(20)]);
});

test('a quick full look stays on in motion, until it proves too slow', async () => {
  const costs = { sketch: 1, full: 3 };
  const move = await moverOn(costs);
  expect([move(), move()]).toEqual(['s'.repeat(20), 'f'.repeat(20)]);
  costs.full = 90;
  expect(move()).toBe('fff'.padEnd(20, 's'));
  costs.full = 3;
  expect([move(), move()]).toEqual(['s'.repeat(20), 's'.repeat(20)]);
});

test('meshes that share a table each draw their own boxes once, in order', () => {
  const table = new BoxTable();
  const meshes = range(4).map(() => new BoxGeometry(table));
  const coloursDrawnBy = ({ attributes, index, drawRange, instanceCount }) => {
    const rowLength = attributes.column.getX(index.getX(drawRange.start + drawRange.count - 1)) + 1;
    const { data } = table.uniforms.boxTable.value.image;
    return range(instanceCount)
      .flatMap((at) => range(rowLength).map((box) => attributes.row.getX(at) * BOXES_IN_ROW + box))
      .filter((cell) => data[8 * cell] !== 1e9)
      .map((cell) => data[8 * cell + 3]);
  };
  const counts = fc.array(fc.nat(700), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(counts, (sizes) => {
      const colours = sizes.map((size, mesh) => range(size).map((box) => 1000 * mesh + box));
      table.clear(colours.flat().length);
      meshes.forEach((mesh, at) => {
        mesh.begin(sizes[at], 'half');
        for (const colour of colours[at]) mesh.add([0, 0, 0, 1, 1, 1], 0, { colour, glow: 0 });
        mesh.end();
      });
      expect(meshes.map(coloursDrawnBy)).toEqual(colours);
    }),
    { seed: 12, numRuns: 40 },
  );
});
