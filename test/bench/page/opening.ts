import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateGrid } from '../../../src/core/beams/generate.ts';
import { generateBricks } from '../../../src/core/bricks/generate.ts';
import { solve } from '../../../src/core/solve.ts';
import { bricksExample, bricksOf, gridOf } from '../../browser/support/inputs.ts';
import { inputBox, openApp } from '../../browser/support/page.ts';
import { summarise } from '../report.ts';
import { median, ms, withPage } from './measure.ts';

const PASTE_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const FILE_ROUNDS = 7;

/** Notes when an input is given, when its answers are in the page, and when its picture is drawn. */
function watchOpenings() {
  const begin = () => (globalThis.times = { given: performance.now(), longestTask: 0 });
  addEventListener('paste', begin, true);
  addEventListener('change', begin, true);
  new MutationObserver(() => {
    const { times } = globalThis;
    const answer = document.querySelector('output[aria-label="Part 2"]')?.textContent;
    if (times && answer === globalThis.expected) times.answered ??= performance.now();
  }).observe(document, { subtree: true, childList: true, characterData: true });
  new PerformanceObserver((tasks) => {
    const { times = {} } = globalThis;
    for (const { duration } of tasks.getEntries())
      times.longestTask = Math.max(times.longestTask, duration);
  }).observe({ type: 'longtask' });

  const painters = [
    [CanvasRenderingContext2D.prototype, 'drawImage', '[aria-label="Beam grid"]'],
    [WebGL2RenderingContext.prototype, 'drawElementsInstanced', '[aria-label="Brick stack"]'],
  ];
  for (const [context, method, view] of painters) {
    const paint = context[method];
    context[method] = function (...inputs) {
      const { times } = globalThis;
      const isNew =
        times?.answered && !times.painting && !document.querySelector('[aria-busy=true]');
      if (isNew && this.canvas.closest?.(view)) {
        times.painting = true;
        // A task posted from a frame's callback runs once that frame has been drawn.
        setTimeout(() => (times.drawn = performance.now()));
      }
      return paint.apply(this, inputs);
    };
  }
}

/** Milliseconds from `give` to the answers and to the picture, and the longest task on the way. */
async function timeOpening(page, { part2 }, give) {
  await page.evaluate(
    (answer) => Object.assign(globalThis, { expected: answer, times: undefined }) && 0,
    String(part2),
  );
  await give();
  await page.waitForFunction(() => globalThis.times?.drawn, null, {
    timeout: 90_000,
    polling: 200,
  });
  await page.waitForTimeout(1500);
  const { given, answered, drawn, longestTask } = await page.evaluate(() => globalThis.times);
  return { answers: answered - given, picture: drawn - given, longestTask };
}

/** On the input's own day, so that starting WebGL is not counted. */
async function openOnDay(page, text) {
  await page.addInitScript(watchOpenings);
  await openApp(page, text.includes('~') ? bricksExample.text : undefined);
  await page.waitForTimeout(3000);
}

async function benchPaste(page, day, inputOf) {
  await openOnDay(page, inputOf(0).text);
  const rounds = [];
  for (const input of PASTE_SEEDS.map(inputOf)) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), input.text);
    await inputBox(page).press('ControlOrMeta+a');
    await page.waitForTimeout(300);
    rounds.push(await timeOpening(page, input, () => page.keyboard.press('ControlOrMeta+v')));
  }
  return ['answers', 'picture'].map((event) => ({
    work: `Day ${day}: paste to ${event}`,
    measured: `${ms(median(rounds.map((round) => round[event])))} (first paste ${ms(rounds[0][event])})`,
  }));
}

async function benchFile(page, name, textOf) {
  const folder = mkdtempSync(join(tmpdir(), 'beams-and-bricks-'));
  await openOnDay(page, textOf(0));
  const rounds = [];
  for (let seed = 1; seed <= FILE_ROUNDS; seed++) {
    const file = join(folder, `${seed}.txt`);
    writeFileSync(file, textOf(seed));
    const start = performance.now();
    const answers = solve(readFileSync(file, 'utf8'));
    const library = performance.now() - start;
    const times = await timeOpening(page, answers, () =>
      page.locator('input[type=file]').setInputFiles(file),
    );
    rounds.push({ ...times, ratio: times.answers / library });
  }
  rmSync(folder, { recursive: true });
  const all = (figure) => rounds.map((round) => round[figure]);
  const longest = Math.max(...all('longestTask'));
  return [
    {
      work: `${name}: file to answers`,
      measured: `${ms(median(all('answers')))}, ${summarise(all('ratio'), 1).text} reading and solving it with the library`,
    },
    { work: `${name}: file to picture`, measured: ms(median(all('picture'))) },
    { work: `${name}: longest main-thread task`, measured: longest ? ms(longest) : 'under 50 ms' },
  ];
}

export async function* benchOpening() {
  const largestGrid = (seed) => generateGrid({ width: 4096, height: 4096, seed });
  const mostBricks = (seed) => generateBricks({ count: 1_000_000, width: 10, depth: 10, seed });
  const padded = (seed) => mostBricks(seed).replaceAll('\n', `${' '.repeat(40)}\r\n`);
  yield* await withPage((page) => benchPaste(page, 16, (seed) => gridOf(110, seed)));
  yield* await withPage((page) => benchPaste(page, 22, (seed) => bricksOf(1400, seed)));
  yield* await withPage((page) => benchFile(page, '4,096×4,096 tiles', largestGrid));
  yield* await withPage((page) => benchFile(page, '1,000,000 bricks', mostBricks));
  yield* await withPage((page) => benchFile(page, 'The same, padded to 62 MB', padded));
}
