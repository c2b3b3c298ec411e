import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/browser/support/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  reporter: 'list',
  workers: 2,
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
