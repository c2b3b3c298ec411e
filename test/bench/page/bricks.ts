import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { countDraws } from '../../browser/support/drawCounts.ts';
import { button, middleOf, pasteAndSolve, radio } from '../../browser/support/page.ts';
import { fullLook, lineField, openStack, stackView } from '../../browser/support/stack.ts';
import { dragCost, frameRows, playCost, scrubCost } from './frames.ts';
import { idleRow, median, scriptTime, timeAfterClick, timeRow, withPage } from './measure.ts';

const towerOf = (count) => generateBricks({ count, width: 10, depth: 10, seed: 5 });

async function openAndRest(page, text) {
  await openStack(page, text);
  await page.waitForTimeout(3000);
}

async function realSizeFrames(page) {
  await openAndRest(page, towerOf(1500));
  const closeUp = {
    'Day 22: orbit': await dragCost(stackView(page)),
    'Day 22: scrub': await scrubCost(page),
    'Day 22: play': await playCost(page),
  };
  await radio(page, 'After').check();
  await button(page, 'Whole tower').click();
  return { ...closeUp, 'Day 22: orbit the whole tower': await dragCost(stackView(page)) };
}

async function millionFrames(page) {
  await openAndRest(page, towerOf(1_000_000));
  const closeUp = {
    '1,000,000 bricks: orbit': await dragCost(stackView(page)),
    '1,000,000 bricks: scrub': await scrubCost(page),
  };
  await radio(page, 'After').check();
  await button(page, 'Whole tower').click();
  return { ...closeUp, '1,000,000 bricks: orbit the whole tower': await dragCost(stackView(page)) };
}

async function wideFrames(page) {
  await openAndRest(page, generateBricks({ count: 20_000, width: 200, depth: 200, seed: 5 }));
  const pile = await dragCost(stackView(page));
  await pasteAndSolve(page, generateBricks({ count: 100_000, width: 40, depth: 40, seed: 1 }));
  await page.getByText('100,000 of 100,000').waitFor();
  return {
    '20,000 bricks on 200×200: orbit': pile,
    'Large: orbit': await dragCost(stackView(page)),
  };
}

/** From the last sketch to the full look, less the wait for stillness that comes first. */
async function refinementRows(page) {
  await stackView(page).press('ArrowLeft');
  const frames = await page.locator('[data-drawn]').evaluate(async (figure) => {
    const gaps = [];
    for (let last = performance.now(); figure.dataset.drawn !== 'full' || gaps.length < 5;) {
      await new Promise(requestAnimationFrame);
      gaps.push(performance.now() - last);
      last += gaps.at(-1);
    }
    return gaps;
  });
  const total = frames.reduce((sum, gap) => sum + gap);
  return [
    timeRow('Day 22: from a key, through the glide, to the full look', total),
    timeRow('Day 22: longest frame on the way, which a new gesture waits for', Math.max(...frames)),
  ];
}

async function benchPointing(page) {
  const drawn = await countDraws(page);
  await openStack(page, towerOf(1500));
  await fullLook(page);
  const [x, y] = await middleOf(stackView(page));
  const { mouse } = page;
  const hover = await scriptTime(page, (round) => mouse.move(x, y - 12 * round));
  const pick = await scriptTime(page, (round) => mouse.click(x, y + 250 - 25 * round));
  await lineField(page).fill('');
  const rows = [
    timeRow('Day 22: hover, script', hover),
    timeRow('Day 22: pick, script', pick),
    ...(await refinementRows(page)),
    await idleRow('Day 22', page, drawn),
  ];

  const layouts = [];
  for (let round = 0; round < 5; round++) {
    await page.getByRole('tab', { name: 'Table' }).click();
    const tab = page.getByRole('tab', { name: 'Support graph' });
    layouts.push(await timeAfterClick(tab, '[aria-label="Support graph view"] canvas[width]'));
  }
  return [...rows, timeRow('Day 22: graph laid out and drawn', median(layouts))];
}

export async function* benchBricks() {
  yield* await frameRows(realSizeFrames);
  yield* await withPage(benchPointing);
}

export async function* benchMillionBricks() {
  yield* await frameRows(millionFrames);
}

export async function* benchWideBricks() {
  yield* await frameRows(wideFrames);
}
