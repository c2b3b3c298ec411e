import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site live under any path.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/app',
    license: { fileName: 'licenses.md' },
    // three is one large chunk, loaded on demand.
    chunkSizeWarningLimit: 1200,
  },
});
