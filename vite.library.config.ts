import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  build: {
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.md' },
    // Keeps `const` as written, which lets the engine fold the solvers' constants into their loops.
    rolldownOptions: { output: { topLevelVar: false } },
    lib: { entry: 'src/core/index.ts', formats: ['es'], fileName: 'index' },
  },
});
