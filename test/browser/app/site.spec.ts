import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bricksExample, gridExample } from '../support/inputs.ts';
import {
  button,
  decodePng,
  expect,
  expectAnswers,
  isColourful,
  openApp,
  pasteAndSolve,
  pixelsOf,
  shareOf,
  tab,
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
  await tab(page, 'Debug').click();
  await button(page, 'Copy link').click();
  await button(page, 'Export').click();
  await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('menuitem', { name: 'SVG' }).click(),
  ]);
  await tab(page, 'Explore').click();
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

test('it can be installed, offers a new release, leaves other pages alone and works offline', async ({
  page,
}) => {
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
  await button(page, 'Example').click();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(page.getByText('A new version is ready')).toBeVisible();
  await button(page, 'Reload').click();
  await expect(page).toHaveTitle('New Beams & Bricks');

  writeFileSync(join(folder, 'post.html'), '<title>A post</title><link rel="icon" href="data:,">');
  await page.goto(`${site.url}post`);
  await expect(page).toHaveTitle('A post');

  site.close();
  rmSync(folder, { recursive: true });
  await page.goto(`${site.url}?from=elsewhere`);
  await expectAnswers(page, gridExample);
  await pasteAndSolve(page, bricksExample.text);
  await expectStackDrawn(page);
});

test.describe('where the app cannot start', () => {
  test.use({ serviceWorkers: 'block', expectedErrors: /./ });
  const word = (scope) => scope.getByText('has not started');

  test('the page says why', async ({ page }) => {
    // As on GitHub Pages, where a frame without an origin still gets the scripts.
    const site = await serveSite(undefined, { 'Access-Control-Allow-Origin': '*' });
    await page.goto(site.url);
    await expect(word(page)).toBeHidden();

    await page.evaluate(async (src) => {
      const frame = Object.assign(document.createElement('iframe'), {
        src,
        sandbox: 'allow-scripts',
      });
      document.body.append(frame);
      await new Promise((resolve) => frame.addEventListener('load', resolve));
    }, site.url);
    await expect(word(page.frameLocator('iframe'))).toBeVisible();
    await expect(page.frameLocator('iframe').getByRole('textbox')).toHaveCount(0);
    site.close();

    await page.goto(pathToFileURL('dist/app/index.html').href);
    await expect(word(page)).toBeVisible();
  });
});

test('the built site lists its licences and describes itself', () => {
  const entries = readFileSync('dist/app/licenses.md', 'utf8')
    .split(/^## (?=\S+ \d)/m)
    .slice(1);
  expect(entries.map((entry) => entry.split(' ')[0])).toEqual(
    expect.arrayContaining(['@fontsource-variable/inter', 'workbox-core', 'pyodide', 'three']),
  );
  expect(entries.filter((entry) => !/\n\n.{20}/s.test(entry) || /undefined/.test(entry))).toEqual(
    [],
  );
  const [, image] = /og:image" content="(.*?)"/.exec(readFileSync('dist/app/index.html', 'utf8'));
  expect(decodePng(readFileSync(join('dist/app', image)))).toHaveProperty('width', 1200);
});
