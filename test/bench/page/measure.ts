import { chromium } from '@playwright/test';
import { launchOptions } from '../../browser/support/chromium.js';
import { nextFrames } from '../../browser/support/page.ts';
import { serveSite } from '../../browser/support/site.ts';

/** Runs `measure(page)` in a new browser at 1440×900, with the built app as its base address. */
export async function withPage(measure, options = {}) {
  const site = await serveSite();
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
