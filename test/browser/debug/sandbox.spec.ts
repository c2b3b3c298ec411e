import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { sampleText } from '../../../src/core/samples.ts';
import { RUNTIME_CACHE } from '../../../src/runner/runtimeCache.ts';
import { sandboxScripts } from '../../../tools/pyodideSandbox.ts';
import { READERS } from '../../runner/readers.ts';
import { serveSite } from '../support/site.ts';

// One page with nothing but the sandbox serves every test, so that Python starts once.
let folder, site, page;

test.beforeAll(async ({ browser }) => {
  folder = await mkdtemp(join(tmpdir(), 'sandbox-'));
  await build({
    configFile: false,
    logLevel: 'error',
    root: 'test/runner/page',
    base: './',
    publicDir: resolve('public'),
    plugins: [sandboxScripts],
    build: { outDir: folder },
  });
  site = await serveSite(folder);
  page = await browser.newPage();
  await page.goto(site.url);
});

test.afterAll(async () => {
  await page.close();
  site.close();
  await rm(folder, { recursive: true });
});

const runEach = (files, inputs, seconds = 20) =>
  page.evaluate((values) => globalThis.runProgram(...values), [files, inputs, seconds]);
const run = async (files, seconds?) => (await runEach(files, ['..\n'], seconds))[0];

test('a program gets each new input, however it asks', async () => {
  const inputs = ['.\\.\n|-/\n', '..\n..\n'];
  for (const [name, files] of Object.entries(READERS)) {
    const runs = await runEach(files, inputs).catch((error) => [
      { output: '', errors: error.message },
    ]);
    const printed = runs.map(({ output, errors }) => output.trim() + errors);
    expect.soft(printed, name).toEqual(inputs.map((input) => input.trim()));
  }
});

test('Python is kept for use offline, though no service worker saw it pass', async () => {
  await run({ 'a.py': '' });
  const kept = await page.evaluate(async (name) => {
    const requests = await (await caches.open(name)).keys();
    return requests.map(({ url }) => url);
  }, RUNTIME_CACHE);
  expect(kept).toHaveLength(5);
});

test('a crash or an endless loop is told at the user’s own line', async () => {
  expect(
    await run({ 'a.py': 'import b\nprint("so far")\nb.f([])', 'b.py': 'def f(x):\n  return x[0]' }),
  ).toMatchObject({
    ending: 'crashed',
    output: 'so far\n',
    errors: expect.stringMatching(
      /^Traceback.*\n {2}File "a.py", line 3[^]*"b.py", line 2[^]*IndexError.*\n$/,
    ),
  });
  expect((await run({ 'a.py': 'x = 1\nif x = 2: pass' })).errors).toMatch(
    /"a.py", line 2[^]*SyntaxError/,
  );
  expect((await run({ 'a.ts': 'let x: number;\nlet = = 2' })).errors).toMatch(
    /SyntaxError[^]*a.ts:2/,
  );
  expect(
    (await run({ 'a.ts': 'type T = 1;\nasync function f() { await 0; [][0].x }\nf()' })).errors,
  ).toMatch(/^TypeError[^]*a.ts:2/);
  expect(await run({ 'a.py': 'print(1)\nexit()' })).toMatchObject({
    ending: 'finished',
    errors: '',
  });
  expect(await run({ 'a.js': 'try { process.exit(3) } catch {}' })).toMatchObject({
    ending: 'crashed',
  });
  await expect(run({ 'a.py': 'import numpy as np\nnp.zeros(3)' })).rejects.toThrow('needs numpy');
  await expect(run({ 'a.js': 'require("lodash")' })).rejects.toThrow('needs lodash');

  for (const files of [
    { 'a.py': '\nwhile True: print("x" * 999)' },
    { 'a.js': '\nfor (;;) try { do console.log("x".repeat(999)); while (1) } catch {}' },
  ]) {
    const { ending, output, errors } = await run(files, 0.3);
    expect(ending).toBe('timed out');
    expect(errors).toMatch(/a.py", line 2|a.js:2/);
    expect(output.length).toBeLessThan(100_000);
  }
});

test('endless allocating leaves the page and the next run whole', async () => {
  expect(
    (await run({ 'a.py': 'kept = []\nwhile True: kept.append(bytes(10**8))' })).errors,
  ).toContain('MemoryError');
  expect((await run({ 'a.py': 'print(1)' })).output).toBe('1\n');
  expect(
    (await run({ 'a.py': 'import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()' })).errors,
  ).toMatch(/line 3[^]*RecursionError: max.*\n$/);
  for (const growth of [
    'kept.push(text)',
    'kept = [kept, new Uint8Array(1e7)]',
    'try { kept = [...kept, 1] } catch {}',
    'set.add(text.slice(set.size))',
    'map.set(text.slice(map.size), 0)',
    'kept += text.slice(0, 80)',
  ]) {
    const start = 'let kept = [], set = new Set(), map = new Map(), text = "x".repeat(1e6);';
    const { ending, errors } = await run({ 'a.js': `${start}\nwhile (true) ${growth}` });
    expect([ending, errors], growth).toEqual([
      'timed out',
      expect.stringMatching(/memory[^]*a.js:2/),
    ]);
  }
  const lavish = 'const text = "x".repeat(1e6); for (let i = 0; i < 5000; i++) [].push(text)';
  const real = sampleText(16, 'real-size');
  const runs = await runEach({ 'a.js': lavish }, [real, real.replace(/\S/g, '.')]);
  expect(runs.map(({ ending }) => ending)).toEqual(['finished', 'timed out']);
  const swap = 'const a = [1, 2]; [a[0], a[1]] = [a[1], a[0]]; console.log(a.join())';
  expect((await run({ 'a.js': swap })).output).toBe('2,1\n');
  // No time check reaches into a regular expression.
  expect((await run({ 'a.js': '/(a+)+b/.test("a".repeat(99))' }, 0.1)).errors).toContain(
    'stopped by force',
  );
  expect((await run({ 'a.js': 'console.log(1)' })).output).toBe('1\n');
});

test('recursion goes deep, and a runaway is told as Python tells it', async () => {
  const cached =
    'import functools\n@functools.cache\ndef f(n): return n and f(n - 1) + 1\nprint(f(900))';
  expect((await run({ 'a.py': cached })).output).toBe('900\n');
  const runaway =
    'import sys\nsys.setrecursionlimit(10**6)\ndef f(): return sum(f() for _ in "a")\nf()';
  expect((await run({ 'a.py': runaway })).errors).toMatch(/line 3[^]*RecursionError: max.*\n$/);
});

test('a program reaches neither the network nor saved work', async () => {
  let connections = 0;
  const server = createServer((_, response) =>
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*' }).end(),
  );
  server.on('connection', () => connections++).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;

  const attempts = `Promise.allSettled([
    async () => WorkerGlobalScope.prototype.fetch.call(self, '${url}'),
    async () => { const request = new XMLHttpRequest(); request.open('GET', '${url}', false); request.send(); },
    async () => (0, eval)('imp' + 'ort("${url}")'),
    () => new Promise((onopen, onerror) => Object.assign(new WebSocket('${url.replace('http', 'ws')}'), { onopen, onerror })),
    async () => indexedDB.open('saved'),
    async () => caches.keys(),
    async () => localStorage.length,
  ].map((attempt) => attempt())).then((all) => origin + ' ' + all.map(({ status }) => status))`;
  const refused = `null ${Array(7).fill('rejected').join()}\n`;
  expect((await run({ 'a.js': `console.log(await ${attempts})` })).output).toBe(refused);
  const python = `import js\nr = js.XMLHttpRequest.new()\nr.open("GET", "${url}", False)\nr.send()`;
  expect((await run({ 'a.py': python })).errors).toContain('NetworkError');
  expect(connections).toBe(0);

  // The page itself can reach the server, so the refusals are the sandbox's.
  await page.evaluate((address) => fetch(address).then(() => {}), url);
  expect(connections).toBeGreaterThan(0);
  server.close();
  server.closeAllConnections();
});
