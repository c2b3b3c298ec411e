// The main jobs, once each, in the two engines that the browser tests do not cover.

import assert from 'node:assert/strict';
import { after, describe, test } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { bricksExample, firstSample, gridExample } from '../browser/support/inputs.ts';
import { decodePng, isColourful, shareOf } from '../browser/support/page.ts';
import { serveSite } from '../browser/support/site.ts';
import { startFirefox, startWebKit, type Browser } from './browsers.ts';
import * as inPage from './inPage.js';

const PATIENCE_MILLISECONDS = 30_000;
const REJECT_ALL_COOKIES = { 'network.cookie.cookieBehavior': 2 };
const COUNTS_ONE_ROW = `console.log(require('fs').readFileSync('input.txt', 'utf8').search(/$/m))`;
/** Older iOS draws nothing on a larger canvas. */
const LARGEST_CANVAS = 4096 * 4096;

const site = await serveSite();
after(() => site.close());

/** Tries until `attempt` gives something. */
async function eventually(what: string, attempt: () => Promise<unknown>) {
  const deadline = Date.now() + PATIENCE_MILLISECONDS;
  while (Date.now() < deadline) {
    const value = await attempt();
    if (value) return value;
    await delay(100);
  }
  return assert.fail(`Gave up waiting for ${what}.`);
}

function userOf(browser: Browser) {
  const call = (action, ...values) => browser.evaluate(`(${action})(...${JSON.stringify(values)})`);
  return {
    call,
    click: (name: string) => eventually(name, () => call(inPage.click, name)),
    expectAnswers: async ({ part1, part2 }) => {
      await eventually(
        `${part1}`,
        async () => (await call(inPage.status, 'Part 1')) === `${part1}`,
      );
      assert.equal(await call(inPage.status, 'Part 2'), `${part2}`);
    },
    /** Looks at the middle of the picture, away from its legend and buttons. */
    expectDrawn: (name: string) =>
      eventually(`the ${name} to be drawn`, async () => {
        const box = await call(inPage.boxOf, name);
        if (!box) return false;
        const screen = decodePng(await browser.screenshot());
        const isInMiddle = (pixel: number) =>
          Math.abs((pixel % screen.width) - box.x - box.width / 2) < box.width / 4 &&
          Math.abs(pixel / screen.width - box.y - box.height / 2) < box.height / 4;
        return (
          shareOf(screen, (r, g, b, _, at) => isInMiddle(at / 4) && isColourful(r, g, b)) > 0.002
        );
      }),
  };
}

async function doMainJobs(browser: Browser) {
  const { call, click, expectAnswers, expectDrawn } = userOf(browser);
  const exportPng = async () => {
    await call(inPage.catchDownload);
    await click('Export');
    await click('PNG');
    const png = decodePng(
      Buffer.from(await eventually('a PNG', () => call(inPage.download)), 'base64'),
    );
    assert.ok(png.width * png.height <= LARGEST_CANVAS, 'The PNG fits every canvas.');
    assert.ok(shareOf(png, isColourful) > 0.01, 'The PNG holds the picture.');
  };

  await browser.goTo(site.url);
  await expectAnswers(firstSample);
  await call(inPage.prepare);
  await call(inPage.paste, gridExample.text);
  await expectAnswers(gridExample);
  await expectDrawn('Beam grid');
  await exportPng();
  await click('Copy link');
  const link = await eventually('the link', () => call(inPage.textToCopy));
  assert.deepEqual(await call(inPage.errors), []);

  await browser.reload();
  await expectAnswers(gridExample);
  await call(inPage.prepare);
  await call(inPage.paste, bricksExample.text);
  await expectAnswers(bricksExample);
  await expectDrawn('Brick stack');
  await exportPng();
  assert.deepEqual(await call(inPage.errors), []);

  await browser.goTo(link);
  await expectAnswers(gridExample);

  await click('Debug');
  await eventually('the picker', () => call(inPage.pickProgram, 'day16.js', COUNTS_ONE_ROW));
  await click('Find the bug');
  await eventually('a failing input', () => call(inPage.status, 'Smallest failing input'));
}

async function workWithoutStorage(browser: Browser) {
  const { call, click, expectAnswers, expectDrawn } = userOf(browser);
  await browser.goTo(site.url);
  await expectAnswers(firstSample);
  await call(inPage.prepare);
  await call(inPage.paste, gridExample.text);
  await expectAnswers(gridExample);
  await click('Export');
  await click('Copy embed code');
  const [, embed] = /src="([^"]+)"/.exec(await eventually('code', () => call(inPage.textToCopy)));
  await browser.goTo('about:blank');
  await browser.goTo(embed.replaceAll('&amp;', '&'));
  await expectDrawn('Beam grid');
}

await describe('smoke', { concurrency: 2 }, () => {
  for (const [name, start, use] of [
    ['Firefox', startFirefox, doMainJobs],
    ['WebKit', startWebKit, doMainJobs],
    ['Firefox with cookies blocked', () => startFirefox(REJECT_ALL_COOKIES), workWithoutStorage],
  ]) {
    void test(name, async (context) => {
      const browser = await start();
      context.after(() => browser.close());
      await use(browser);
    });
  }
});
