import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { countDraws } from '../../browser/support/drawCounts.ts';
import { button, middleOf, nextFrames, radio, timeline } from '../../browser/support/page.ts';
import { lineField, openStack, stackView } from '../../browser/support/stack.ts';
import {
  idleRow,
  median,
  scriptTime,
  scrubTime,
  timeAfterClick,
  timeRow,
  withPage,
} from './measure.ts';

const towerOf = (count) => generateBricks({ count, width: 10, depth: 10, seed: 5 });

async function orbit(page, drawn, rounds = 21) {
  const [x, y] = await middleOf(stackView(page));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await drawn();
  const time = await scriptTime(page, (round) => page.mouse.move(x + 6 * (round + 1), y), rounds);
  const { drawCalls, triangles } = await drawn();
  await page.mouse.up();
  const calls = Math.ceil(drawCalls / rounds);
  return {
    time,
    calls,
    remark: `; ${calls} draw calls, ${Math.round(triangles / rounds).toLocaleString('en')} triangles`,
  };
}

async function orbitRow(work, page, drawn, rounds?) {
  const { time, remark } = await orbit(page, drawn, rounds);
  return timeRow(`${work}: orbit, script a frame`, time, 4, remark);
}

async function playTime(page) {
  await timeline(page).fill('400');
  await button(page, 'Play').click();
  const frames = 10;
  const time = await scriptTime(page, () => nextFrames(page, frames - 2), 5);
  await button(page, 'Pause').click();
  // Frames also pass between two rounds, so this errs on the high side.
  return time / frames;
}

async function benchRealSize(page) {
  const drawn = await countDraws(page);
  await openStack(page, towerOf(1500));
  await page.waitForTimeout(2500);
  const [x, y] = await middleOf(stackView(page));
  const { mouse } = page;
  const rows = [
    await orbitRow('Day 22', page, drawn),
    timeRow(
      'Day 22: hover, script',
      await scriptTime(page, (round) => mouse.move(x, y - 12 * round)),
      8,
    ),
    timeRow(
      'Day 22: pick, script',
      await scriptTime(page, (round) => mouse.click(x, y + 250 - 25 * round)),
      8,
    ),
  ];
  await lineField(page).fill('');
  rows.push(timeRow('Day 22: scrub, script', await scrubTime(page), 4));
  rows.push(timeRow('Day 22: play, script a frame', await playTime(page), 4));
  await radio(page, 'Side by side').check();
  await page.getByRole('button', { name: /^line/ }).click();
  const { calls } = await orbit(page, drawn, 5);
  rows.push({
    work: 'Day 22: draw calls a frame, side by side with a selection',
    target: '20',
    measured: String(calls),
    met: calls <= 20,
  });
  rows.push(await idleRow('Day 22', page, drawn));

  const layouts = [];
  for (let round = 0; round < 5; round++) {
    await page.getByRole('tab', { name: 'Table' }).click();
    const tab = page.getByRole('tab', { name: 'Support graph' });
    layouts.push(await timeAfterClick(tab, '[aria-label="Support graph view"] canvas[width]'));
  }
  return [...rows, timeRow('Day 22: graph laid out and drawn', median(layouts), 100)];
}

async function benchMillion(page) {
  const drawn = await countDraws(page);
  await openStack(page, towerOf(1_000_000));
  await page.waitForTimeout(5000);
  const closeUp = await orbitRow('1,000,000 bricks, close-up', page, drawn);
  await button(page, 'Whole tower').click();
  return [closeUp, await orbitRow('1,000,000 bricks, whole tower', page, drawn)];
}

async function benchPile(page) {
  const drawn = await countDraws(page);
  await openStack(page, generateBricks({ count: 20_000, width: 200, depth: 200, seed: 5 }));
  await page.waitForTimeout(2500);
  return [await orbitRow('20,000 bricks on 200×200', page, drawn, 9)];
}

export async function* benchBricks() {
  for (const bench of [benchRealSize, benchMillion, benchPile]) yield* await withPage(bench);
}
