import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/browser/support/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  reporter: 'list',
  workers: 2,
  // Software drawing makes timing uneven. A test that needs its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: {
    launchOptions,
    viewport: { width: 1100, height: 720 },
    colorScheme: 'dark',
    serviceWorkers: 'block',
    permissions: ['clipboard-read', 'clipboard-write'],
  },
});
