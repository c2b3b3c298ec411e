import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seedProperties.ts'],
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
