import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: { entry: 'src/core/index.ts', formats: ['es'], fileName: 'index' },
  },
});
