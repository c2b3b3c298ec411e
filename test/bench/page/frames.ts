import { pairs, range } from 'd3-array';
import { button, middleOf, timeline } from '../../browser/support/page.ts';
import { baselineBuild } from './baseline.ts';
import { median, ms, withPage } from './measure.ts';

const WARM_UP_FRAMES = 12;
const FRAMES = 30;
/** To and fro. Their median leaves out work that happens once, such as fetching scripts ahead. */
const PASSES = 5;
/** Where frames are very slow, fewer passes do. */
const ENOUGH_MILLISECONDS = 8000;

/**
 * What a frame costs while `step(element, frame)`, which runs in the page, keeps it moving: the
 * processor time of the whole browser, drawing included, and the page's script time. Both in ms.
 */
async function frameCost(element, step, argument?) {
  const page = element.page();
  const browser = await page.context().browser().newBrowserCDPSession();
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    const { metrics } = await session.send('Performance.getMetrics');
    return {
      whole: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
      script: metrics.find(({ name }) => name === 'ScriptDuration').value,
    };
  };
  await page.evaluate(`globalThis.benchStep = ${step}`);
  const run = (frames) =>
    element.evaluate(
      async (target, given) => {
        for (const frame of given.frames) {
          globalThis.benchStep(target, frame, given.argument);
          await new Promise(requestAnimationFrame);
        }
      },
      { frames, argument },
    );
  await run(range(WARM_UP_FRAMES));
  const measured = range(WARM_UP_FRAMES, WARM_UP_FRAMES + FRAMES);
  const totals = [await spent()];
  const deadline = performance.now() + ENOUGH_MILLISECONDS;
  for (let pass = 0; pass < PASSES && performance.now() < deadline; pass++) {
    await run(pass % 2 ? measured.toReversed() : measured);
    totals.push(await spent());
  }
  await Promise.all([browser.detach(), session.detach()]);
  const aFrame = (part) =>
    median(pairs(totals, (before, after) => (1000 * (after[part] - before[part])) / FRAMES));
  return { whole: aFrame('whole'), script: aFrame('script') };
}

/** Dragging across a view: an orbit of the stack, or a pan of the grid. */
export async function dragCost(view) {
  const { mouse } = view.page();
  const [x, y] = await middleOf(view);
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 20, y);
  const cost = await frameCost(
    view,
    (element, frame, start) => {
      const at = { clientX: start.x + 20 + 5 * frame, clientY: start.y };
      const held = { ...at, bubbles: true, buttons: 1, view: window };
      const pointer = { ...held, pointerId: 1, pointerType: 'mouse', isPrimary: true };
      element.dispatchEvent(new PointerEvent('pointermove', pointer));
      element.dispatchEvent(new MouseEvent('mousemove', held));
    },
    { x, y },
  );
  await mouse.up();
  return cost;
}

/** Moving the timeline's thumb, from a third of the way along. */
export function scrubCost(page) {
  return frameCost(timeline(page), (slider, frame) => {
    slider.valueAsNumber = Number(slider.max) * (0.3 + frame / 200);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  });
}

/** Playing slowly from a third of the way along, so that a slow build sees the same part. */
export async function playCost(page) {
  const length = Number(await timeline(page).getAttribute('max'));
  await timeline(page).fill(String(Math.round(0.3 * length)));
  await page.getByLabel('Speed').selectOption('0.1');
  await button(page, 'Play').click();
  const cost = await frameCost(timeline(page), () => {});
  await button(page, 'Pause').click();
  return cost;
}

/** `measure(page)` gives costs by name. It also runs on the baseline, so it must suit both builds. */
export async function frameRows(measure) {
  const baseline = baselineBuild();
  const ours = await withPage(measure);
  const theirs = baseline && (await withPage(measure, { folder: baseline.folder }));
  return Object.entries(ours).map(([work, { whole, script }]) => {
    const other = theirs?.[work];
    const ratio = other
      ? `; ${(whole / other.whole).toFixed(2)}× ${baseline.name} (${ms(other.whole)})`
      : '';
    return { work: `${work}, a frame`, measured: `${ms(whole)}, script ${ms(script)}${ratio}` };
  });
}
