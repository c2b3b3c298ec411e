import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** The path of an installed Chrome or Chromium, if there is one. CHROME_PATH comes first. */
export function findChromium() {
  const { CHROME_PATH, PATH = '', PROGRAMFILES = '', LOCALAPPDATA = '' } = process.env;
  return [
    CHROME_PATH,
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((name) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...[PROGRAMFILES, LOCALAPPDATA].map((root) =>
      join(root, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

export const launchOptions = {
  executablePath: findChromium(),
  // Software drawing is the same on every machine. Only WebGL needs the emulated GPU, which is slow.
  args: [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-gpu-compositing',
    '--disable-accelerated-2d-canvas',
    '--disable-lcd-text',
    '--disable-quic',
  ],
};
