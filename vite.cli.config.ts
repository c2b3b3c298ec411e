import { defineConfig, type Plugin } from 'vite';

// Node starts CommonJS some 5 ms sooner than a module, which is a tenth of a whole `solve`.
const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

export default defineConfig({
  publicDir: false,
  plugins: [markAsCommonJs],
  // One bundle starts faster than a walk through node_modules, and leaves nothing to install.
  // The browser's build of the decoder leans on TextDecoder, which Node has too, and loads no tables.
  ssr: { noExternal: true, resolve: { conditions: ['browser'] } },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    ssr: 'src/cli/main.ts',
    minify: true,
    emitAssets: true,
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      // Chunks sit beside the entry, since the server finds the app by a path from its own file.
      output: {
        topLevelVar: false,
        format: 'cjs',
        entryFileNames: 'main.js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
