import { formatGrid } from '../../../src/core/beams/grid.ts';
import * as grids from '../../../src/days/beams/lesson/grids.ts';
import { worldOf } from '../../../src/days/beams/draw/world.ts';
import { project, toView } from '../../../src/ui/canvas/camera.ts';
import { referenceGrid } from '../../core/beams/reference.ts';
import { firstSample, gridOf } from '../support/inputs.ts';
import {
  button,
  changedShare,
  expect,
  expectAnswers,
  inputBox,
  isColourful,
  nextFrames,
  openApp,
  pixelsOf,
  radio,
  shareOf,
  status,
  tab,
  test,
  timeline,
} from '../support/page.ts';

const figure = (page) => page.getByRole('application', { name: 'Beam grid' });
const referenceOf = (lessonGrid) => referenceGrid(formatGrid(lessonGrid().grid));
const expectFact = (page, name, value) =>
  expect(status(page, name)).toHaveText(value.toLocaleString('en'));

async function next(page, title) {
  await button(page, 'Next').click();
  await expect(status(page, 'Lesson step')).toContainText(title);
}

async function clickTile(page, lessonGrid, row, column) {
  const view = await figure(page).boundingBox();
  const projection = project(worldOf(lessonGrid().grid, ['axes']), view, null);
  await figure(page).click({ position: toView(projection, { x: column + 0.5, y: row + 0.5 }) });
}

async function press(page, ...keys) {
  for (const key of keys) await figure(page).press(key);
}

async function guess(page, count) {
  await page.getByRole('textbox', { name: 'Your guess' }).fill(String(count));
  await button(page, 'Check').click();
}

test.describe('with reduced motion', () => {
  test.use({ reducedMotion: 'reduce' });

  test("the twelve steps give the reference's numbers, and leave the input alone", async ({
    page,
  }) => {
    await openApp(page);
    await tab(page, 'Learn').click();
    await expectFact(page, 'Energized tiles', referenceOf(grids.EMPTY_GRID).part1);
    await clickTile(page, grids.EMPTY_GRID, 0, 3);
    await expectFact(page, 'Energized tiles', referenceOf(grids.EMPTY_GRID).scores[3]);

    await next(page, 'Mirrors');
    await expect(status(page, 'Energized tiles')).toHaveCount(0);
    await clickTile(page, grids.MIRRORS, 4, 4);
    await expect(status(page, 'Outcome')).toContainText('Not that tile');
    await clickTile(page, grids.MIRRORS, 4, 1);
    await expect(status(page, 'Outcome')).toContainText('Right');
    await expectFact(page, 'Energized tiles', referenceOf(grids.MIRRORS).part1);
    await clickTile(page, grids.MIRRORS, 0, 1);
    await expectFact(page, 'Energized tiles', 2);
    await page.getByLabel('Go to step').selectOption({ index: 11 });
    await expectFact(page, '= Score', referenceOf(grids.CIRCUIT).part2);
    await page.getByLabel('Go to step').selectOption({ index: 1 });

    await next(page, 'Splitters');
    await guess(page, referenceOf(grids.SPLITTERS).part1);
    await expect(status(page, 'Outcome')).toContainText('Right');

    await next(page, 'never stop');
    await expect(timeline(page)).toHaveAttribute('aria-valuetext', /: 2 beams/);
    await expectFact(page, 'Energized tiles', referenceOf(grids.RING).part1);

    await next(page, 'four marks');
    const line = page.getByRole('list', { name: 'Pseudocode' }).locator('[aria-current]');
    for (const code of ['take the newest', 'mark (tile, heading)', 'add the beams']) {
      await button(page, 'Run a line').click();
      await expect(line).toContainText(code);
    }
    await expect(page.getByRole('group', { name: 'List' })).toContainText('0,1→');
    await timeline(page).press('End');
    await expectFact(page, 'Marked tiles', referenceOf(grids.SMALL_MAZE).part1);

    const circuit = referenceOf(grids.CIRCUIT);
    await next(page, 'Any order');
    await expectFact(page, 'Marked tiles', circuit.part1);
    const depthFirst = await pixelsOf(figure(page));
    await radio(page, 'Breadth first').check();
    await expectFact(page, 'Marked tiles', circuit.part1);
    expect(changedShare(depthFirst, await pixelsOf(figure(page)))).toBeGreaterThan(0.005);
    await radio(page, 'Real size').check();
    await expectFact(page, 'Marked tiles', grids.REAL_SIZE().part1);
    await radio(page, 'Small').check();

    await next(page, 'heading matters');
    await press(page, 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter');
    await expect(status(page, 'Tile')).toContainText('Row 1, column 3');
    await expect(status(page, 'Outcome')).toContainText('Right');
    await expectFact(page, 'Marked tiles', 12);
    await radio(page, 'Tile and heading').check();
    await expectFact(page, 'Marked tiles', referenceOf(grids.CROSSING).part1);

    await next(page, 'every entry');
    await expectFact(page, 'Best so far', circuit.part2);
    await expectFact(
      page,
      'Tiles lit in all',
      circuit.scores.reduce((all, score) => all + score),
    );

    await next(page, 'made of wires');
    await press(page, 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight');
    await expect(status(page, 'Tile')).toContainText('the wires of A end at the border and at B');
    await next(page, 'make a graph');
    await guess(page, 5);
    await expect(status(page, 'Outcome')).toContainText('Right');
    await next(page, 'groups');
    await expect(status(page, 'Largest group')).toHaveText('4 splitters');

    await next(page, 'shared core');
    await expectFact(page, '= Score', circuit.part2);
    await press(page, 'ArrowDown', 'ArrowLeft', 'Enter');
    await expectFact(page, '= Score', circuit.part1);

    await tab(page, 'Explore').click();
    await expectAnswers(page, firstSample);
    await expect(inputBox(page)).toHaveValue(firstSample.text);
  });

  test('every step draws on a real input, and keeps hidden answers hidden', async ({ page }) => {
    const own = gridOf(110, 15);
    await openApp(page, own.text);
    await tab(page, 'Learn').click();
    await page.getByRole('switch', { name: 'Try it on my input' }).check();
    await expectFact(page, 'Energized tiles', own.part1);
    const hide = page.getByRole('switch', { name: 'Hide answers' });
    await hide.check();
    const answers = new RegExp(
      [own.part1, own.part2].map((count) => count.toLocaleString('en')).join('|'),
    );
    for (let step = 1; step < 12; step++) {
      await button(page, 'Next').click();
      await timeline(page).press('End');
      await expect(page.locator('body')).not.toContainText(answers);
      expect(shareOf(await pixelsOf(figure(page)), isColourful)).toBeGreaterThan(0.0005);
    }
    await hide.uncheck();
    await expectFact(page, '= Score', own.part2);
  });
});

test('the grid turns into a graph and back in one movement, which can be paused', async ({
  page,
}) => {
  await openApp(page);
  await tab(page, 'Learn').click();
  const speed = page.getByLabel('Speed');
  await speed.selectOption('0.25');
  await page.getByLabel('Go to step').selectOption({ index: 9 });
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /pulled into arrows/);
  await speed.selectOption('4');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', 'a graph of 8 splitters');
  await speed.selectOption('0.25');
  await button(page, 'Back').click();
  await expect(timeline(page)).toHaveAttribute('aria-valuetext', /pulled into arrows/);
  await button(page, 'Pause').click();
  const paused = await timeline(page).inputValue();
  await nextFrames(page, 20);
  await expect(timeline(page)).toHaveValue(paused);
});
