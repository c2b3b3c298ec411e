// Firefox and WebKit behind one small interface. Both need a display for WebGL: see xvfb-run.

import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';

export interface Browser {
  goTo(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

const WINDOW = { width: 1000, height: 640 };
const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' };
const output = (command: string) => execSync(command, { encoding: 'utf8' }).trim();

export async function startFirefox(preferences = {}): Promise<Browser> {
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: output('command -v firefox-esr'),
    headless: false,
    defaultViewport: WINDOW,
    env,
    extraPrefsFirefox: { 'webgl.force-enabled': true, ...preferences },
  });
  const [page] = await firefox.pages();
  await page.setViewport(WINDOW);
  return {
    goTo: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => firefox.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startWebKit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    env,
    stdio: 'ignore',
  });
  const send = async (method: string, path: string, body?: object) => {
    const request = { method, body: body && JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    while (driver.exitCode === null && !(await send('GET', '/status').catch(() => false))) {
      await delay(50);
    }
    const binary = output('ls /usr/lib/*/webkit2gtk-4.*/MiniBrowser | tail -1');
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch } });
    const session = `/session/${sessionId}`;
    await send('POST', `${session}/window/rect`, WINDOW);
    return {
      goTo: (url) => send('POST', `${session}/url`, { url }),
      reload: () => send('POST', `${session}/refresh`, {}),
      evaluate: (expression) =>
        send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
      screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
      close: () => send('DELETE', session).finally(() => driver.kill()),
    };
  } catch (error) {
    driver.kill();
    throw error;
  }
}
