import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bricksExample, firstSample, gridExample } from '../support/inputs.ts';
import {
  button,
  expect,
  expectAnswers,
  isColourful,
  openApp,
  pasteAndSolve,
  pixelsOf,
  shareOf,
  test,
} from '../support/page.ts';
import { serveSite } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

async function expectStackDrawn(page) {
  await expect
    .poll(async () => shareOf(await pixelsOf(page.getByLabel('Brick stack')), isColourful))
    .toBeGreaterThan(0.02);
}

test('the site asks only for its own files', async ({ page, context, site }) => {
  const requests = [];
  context.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await openApp(page, gridExample.text);
  await page.getByText('Why is my answer wrong?').click();
  await button(page, 'Copy link').click();
  await button(page, 'Export').click();
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'SVG' }).click(),
  ]);
  await pasteAndSolve(page, bricksExample.text);
  await expectStackDrawn(page);
  await cached(page);
  expect(requests.length).toBeGreaterThan(10);
  expect(requests.filter((request) => !request.startsWith(`GET ${site.url}`))).toEqual([]);
});

test.describe('the content security policy', () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test('stops a request to another site', async ({ page, context }) => {
    const elsewhere = await serveSite();
    const answered = [];
    context.on('response', (response) => answered.push(response.url()));
    await openApp(page);
    const outcomes = await page.evaluate(async (url) => {
      const image = Object.assign(new Image(), { src: `${url}icon.svg` });
      const attempts = [fetch(url, { mode: 'no-cors' }), image.decode()];
      return (await Promise.allSettled(attempts)).map(({ status }) => status);
    }, elsewhere.url);
    elsewhere.close();
    expect(outcomes).toEqual(['rejected', 'rejected']);
    expect(answered.filter((url) => url.startsWith(elsewhere.url))).toEqual([]);
  });
});

test('it can be installed, takes a new release, and works offline', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'beams-and-bricks-'));
  cpSync('dist/app', folder, { recursive: true });
  const site = await serveSite(folder);
  await page.goto(site.url);
  await cached(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Test browsers are private windows, from which nothing installs.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const rewrite = (name, from, to) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), 'utf8').replace(from, to));
  rewrite('index.html', '<title>', '<title>New ');
  rewrite('sw.js', /("index.html",revision:")/, '$1new');
  await page.reload();
  await expect
    .poll(async () => {
      if (await page.getByText('A new version is ready').isVisible()) await page.reload();
      return page.title().catch(() => 'reloading');
    })
    .toBe('New Beams & Bricks');

  site.close();
  rmSync(folder, { recursive: true });
  await page.reload();
  await expectAnswers(page, firstSample);
  await pasteAndSolve(page, bricksExample.text);
  await expectStackDrawn(page);
});
