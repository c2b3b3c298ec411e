import { defineConfig } from 'vite';

export default defineConfig({
  publicDir: false,
  // One bundle starts faster than a walk through node_modules, and leaves nothing to install.
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    ssr: 'src/cli/main.ts',
    license: { fileName: 'licenses.md' },
    // Chunks sit beside the entry, since the server finds the app by a path from its own file.
    rolldownOptions: { output: { chunkFileNames: '[name]-[hash].js' } },
  },
});
