import fc from 'fast-check';
import { PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { listOf } from '../../../src/core/bricks/stack.ts';
import { FADED } from '../../../src/days/bricks/colouring.ts';
import { Boxes } from '../../../src/days/bricks/stack/Boxes.ts';
import { stackClips } from '../../../src/days/bricks/stack/clips.ts';
import { poseOf } from '../../../src/days/bricks/stack/framing.ts';
import { aimCamera } from '../../../src/days/bricks/stack/gl/aim.ts';
import { panesOf } from '../../../src/days/bricks/stack/layout.ts';
import { contains, cornersOf, fromTarget, toScreen } from '../../../src/days/bricks/stack/pane.ts';
import { hitAt } from '../../../src/days/bricks/stack/picking.ts';
import { piecesOf } from '../../../src/days/bricks/stack/pieces.ts';
import { middleOf } from '../../../src/days/bricks/stack/scene.ts';
import { VIEWPOINTS } from '../../../src/days/bricks/stack/viewpoints.ts';
import { sceneWith, situationOf, solvedOf, towerOf } from './stacks.ts';

const SIZE = { width: 900, height: 640 };
const tower = towerOf(1400);
const { stack } = tower.result;
const allBricks = Array.from({ length: stack.count }, (_, brick) => brick);

const panesIn = (scene, size = SIZE) => panesOf(scene, size, poseOf(scene, size));
const towersIn = (scene, most = 1e5) =>
  panesIn(scene).map((pane) => ({
    pane,
    boxes: new Boxes().collect(pane, scene, { most, margin: 0 }),
  }));
const bricksIn = ({ boxes }) => [...boxes.bricks.subarray(0, boxes.count)];
const placeOf = (pane, brick) => toScreen(pane, middleOf(pane.placement, pane.ground, brick));

const views = fc.record({
  angles: fc.record({
    azimuth: fc.integer({ min: -360, max: 360 }),
    elevation: fc.integer({ min: -45, max: 84 }),
  }),
  focus: fc.record({
    x: fc.nat(10),
    y: fc.nat(10),
    z: fc.nat(150),
    zoom: fc.constantFrom(0.5, 1, 3),
  }),
});

describe('the camera', () => {
  test('three draws a point where the rulers and the pointer expect it, in any part of a picture', () => {
    fc.assert(
      fc.property(views, (view) => {
        const [shown] = towersIn(sceneWith(tower, view));
        const camera = new PerspectiveCamera();
        const part = { x: 100, y: 250, width: 500, height: 200 };
        aimCamera(camera, shown, part);
        camera.updateMatrixWorld();
        const point = { x: 2, y: 7, z: shown.pane.target.z + 1 };
        const { x, y, z } = new Vector3().copy(fromTarget(shown.pane, point)).project(camera);
        const expected = toScreen(shown.pane, point);
        expect(part.x + ((1 + x) / 2) * part.width).toBeCloseTo(expected.x);
        expect(part.y + ((1 - y) / 2) * part.height).toBeCloseTo(expected.y);
        expect(Math.abs(z)).toBeLessThan(1);
      }),
    );
  });

  test('no brick in view is culled, and pointing at one finds a brick', () => {
    fc.assert(
      fc.property(views, (view) => {
        const scene = sceneWith(tower, view);
        const towers = towersIn(scene);
        const [{ pane }] = towers;
        const inView = allBricks.filter((brick) => {
          const at = placeOf(pane, brick);
          return at.unit > pane.unit / 10 && contains(pane.box, at);
        });
        const drawn = new Set(bricksIn(towers[0]));
        expect(inView.filter((brick) => !drawn.has(brick))).toEqual([]);
        for (const brick of inView.slice(0, 3))
          expect(hitAt({ scene, towers }, placeOf(pane, brick)).brick).not.toBeNull();
      }),
    );
  });

  test('front, side and top are parallel, and the other views are in perspective', () => {
    const parallel = Object.entries(VIEWPOINTS).filter(
      ([, { angles }]) => panesIn(sceneWith(tower, { angles }))[0].convergence === 0,
    );
    expect(parallel.map(([name]) => name)).toEqual(['front', 'side', 'top']);
  });

  test('a stored view has its focus in the middle, seen from its side, at any height', () => {
    const high = solvedOf('0,0,900000000~3,0,900000000\n0,1,1~0,1,1\n');
    const focus = { x: 2, y: 0.5, z: 899_999_999.5, zoom: 1 };
    const scene = sceneWith(high, { time: 0, focus, angles: { azimuth: 200, elevation: 30 } });
    const towers = towersIn(scene);
    expect(hitAt({ scene, towers }, { x: 450, y: 320 })).toMatchObject({
      brick: 0,
      z: 900_000_000,
      face: { x: 0, y: 1, z: 0 },
    });
    expect(Math.max(...towers[0].boxes.shapes.map(Math.abs))).toBeLessThan(10);
  });
});

describe('the whole tower', () => {
  test.each([SIZE, { width: 300, height: 330 }, { width: 500, height: 900 }])(
    'fills a picture of %o at true proportions, with each level once',
    (size) => {
      const panes = panesIn(sceneWith(tower, { wholeTower: true }), size);
      expect(panes.map(({ lowest }) => lowest)).toEqual([
        1,
        ...panes.slice(0, -1).map(({ highest }) => highest + 1),
      ]);
      expect(panes.at(-1).highest).toBe(stack.settledHeight);
      const [pane] = panes;
      expect(pane.squeeze).toBe(1);
      const corners = [0, pane.highest].flatMap((z) =>
        cornersOf(pane.ground).map((corner) => toScreen(pane, { ...corner, z })),
      );
      expect(corners.filter((corner) => !contains(pane.box, corner))).toEqual([]);
      const ys = corners.map(({ y }) => y);
      expect(Math.max(...ys) - Math.min(...ys)).toBeGreaterThan(0.6 * size.height);
    },
  );

  test('side by side has both towers at one scale', () => {
    const panes = panesIn(sceneWith(tower, { sideBySide: true, wholeTower: true }));
    expect(panes.map(({ title }) => title).filter(Boolean)).toEqual(['Before', 'After']);
    expect(new Set(panes.map(({ unit }) => unit)).size).toBe(1);
    expect(panes[0].unit).toBeGreaterThan(5);
  });

  test('side by side, no tower ends in a column of a few bricks', () => {
    for (let count = 1100; count <= 1600; count += 25) {
      const scene = sceneWith(towerOf(count), { sideBySide: true, wholeTower: true });
      const levels = panesIn(scene, { width: 1030, height: 750 }).map(
        (pane) => pane.highest - pane.lowest + 1,
      );
      expect(Math.min(...levels) / Math.max(...levels)).toBeGreaterThanOrEqual(0.25);
    }
  });

  test('side by side, close up and cut, shows the selected brick at one place in both', () => {
    const selectedBrick = stack.dropOrder[900];
    const z = stack.settledZ[selectedBrick];
    const view = { sideBySide: true, selectedBrick, cut: z + 4, focus: { x: 5, y: 5, z, zoom: 1 } };
    const towers = towersIn(sceneWith(tower, view));
    for (const each of towers) expect(bricksIn(each)).toContain(selectedBrick);
    const [before, after] = towers.map(({ pane }) => placeOf(pane, selectedBrick).y);
    expect(before).toBeCloseTo(after);
  });

  test('a sample has the selected brick and its neighbours', () => {
    const selectedBrick = stack.dropOrder[501];
    const drawn = towersIn(sceneWith(tower, { wholeTower: true, selectedBrick }), 40).flatMap(
      bricksIn,
    );
    expect(drawn.length).toBeLessThan(stack.count / 4);
    const near = [stack.supporters, stack.carried].flatMap((lists) => [
      ...listOf(lists, selectedBrick),
    ]);
    expect(drawn).toEqual(expect.arrayContaining([selectedBrick, ...near]));
  });

  test('a crowd is drawn in small pieces that cover the picture once and lose no brick', () => {
    const scene = sceneWith(towerOf(40_000, 30), { wholeTower: true });
    const pieces = [...piecesOf(scene, panesIn(scene), { ...SIZE, scale: 1 }, 200_000)];
    const area = pieces.reduce((sum, { box }) => sum + box.width * box.height, 0);
    expect(area).toBe(SIZE.width * SIZE.height);
    expect(Math.max(...pieces.map((piece) => piece.tower.boxes.count))).toBeLessThan(8_000);
    expect(new Set(pieces.flatMap((piece) => bricksIn(piece.tower))).size).toBe(40_000);
  });
});

describe('the colours', () => {
  const solidIn = ({ colouring }) =>
    allBricks.filter((brick) => colouring.shadeOf(brick) !== FADED);

  test('the X-ray leaves the spine, or the selected chain reaction', () => {
    const most = Math.max(...stack.fallCount);
    const spine = allBricks.filter((brick) => stack.fallCount[brick] >= Math.round(most / 10));
    expect(solidIn(sceneWith(tower, { xray: true }))).toEqual(spine);
    const selectedBrick = stack.fallCount.indexOf(5);
    expect(solidIn(sceneWith(tower, { xray: true, selectedBrick }))).toHaveLength(6);
  });

  test.each([
    {},
    { colour: 'safety' },
    { xray: true },
    { selectedBrick: stack.dropOrder[0], watching: true },
  ])('hidden answers are not given away by %o', (view) => {
    const scene = sceneWith(tower, view, { covered: 'everything' });
    expect(JSON.stringify(scene.colouring.legend)).not.toMatch(/safe|would fall|will fall|brings/i);
  });
});

test('the clips count the whole drop, and the selected chain reaction or else the largest', () => {
  const countsIn = (view, rest?) =>
    stackClips(situationOf(tower, view, rest)).map((clip) => [
      clip.name,
      clip.shotAt(0).counter?.value,
      clip.shotAt(1).counter?.value,
    ]);
  expect(countsIn({})).toEqual([
    ['drop', 0, stack.count],
    ['chain-reaction', 0, Math.max(...stack.fallCount)],
    ['turntable', undefined, undefined],
  ]);
  expect(countsIn({ selectedBrick: stack.fallCount.indexOf(5) })[1]).toEqual([
    'chain-reaction',
    0,
    5,
  ]);
  expect(countsIn({}, { covered: 'falls' }).map(([name]) => name)).toEqual(['drop', 'turntable']);
});
