import { chromium } from '@playwright/test';
import { launchOptions } from '../../browser/support/chromium.js';
import { nextFrames } from '../../browser/support/page.ts';
import { serveSite } from '../../browser/support/site.ts';

/** Runs `measure(page)` in a new browser at 1440×900, with our build or the `folder` as its base address. */
export async function withPage(measure, { folder, ...options } = {}) {
  const site = await serveSite(folder);
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({
      baseURL: site.url,
      viewport: { width: 1440, height: 900 },
      colorScheme: 'dark',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    // tsx wraps named functions in this helper, also those that are sent to the page.
    await page.addInitScript('globalThis.__name = (target) => target');
    return await measure(page);
  } finally {
    await browser.close();
    site.close();
  }
}

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;

export function timeRow(work, time) {
  return { work, measured: ms(time) };
}

/** From a click on `control` until the page has drawn an element that matches and holds `text`. */
export function timeAfterClick(control, selector, text = '') {
  return control.evaluate(
    async (element, wanted) => {
      const start = performance.now();
      element.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(wanted.selector)?.textContent.includes(wanted.text));
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - start;
    },
    { selector, text },
  );
}

/** The main thread's script time for `act(round)` and the frames after it: the median, in ms. */
export async function scriptTime(page, act, rounds = 21) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ScriptDuration').value * 1000;
  };
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const before = await spent();
    await act(round);
    await nextFrames(page);
    times.push((await spent()) - before);
  }
  await session.detach();
  return median(times);
}

export async function idleRow(name, page, drawn) {
  await page.waitForTimeout(1500);
  await drawn();
  await page.waitForTimeout(2000);
  const { canvasPaints, drawCalls } = await drawn();
  const measured = String(canvasPaints + drawCalls);
  return { work: `${name}: paints and draw calls in 2 idle seconds`, measured };
}
