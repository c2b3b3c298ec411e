import { createReadStream } from 'node:fs';
import { createRequire } from 'node:module';
import { build, type Plugin, type Rolldown } from 'vite';

const QUERY = '?sandboxed';

/**
 * `import script from './file.ts?sandboxed'` gives that file and all its imports as one string.
 * The sandbox can load nothing, so its scripts must be whole, on the dev server too.
 */
export const sandboxScripts: Plugin = {
  name: 'sandbox-scripts',
  enforce: 'pre',
  configureServer({ middlewares }) {
    // The dev server would add imports of its own to Pyodide's modules.
    middlewares.use((request, response, next) => {
      const file = /pyodide\/pyodide[\w.]*\.mjs$/.exec(request.url ?? '')?.[0];
      if (file) createReadStream(createRequire(import.meta.url).resolve(file)).pipe(response);
      else next();
    });
  },
  async load(id) {
    if (!id.endsWith(QUERY)) return undefined;
    const { output } = (await build({
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      build: {
        write: false,
        modulePreload: false,
        chunkSizeWarningLimit: 1000,
        rolldownOptions: { input: id.slice(0, -QUERY.length) },
      },
    })) as Rolldown.RolldownOutput;
    const [{ code, moduleIds }] = output;
    for (const file of moduleIds.filter((each) => !each.startsWith('\0'))) {
      this.addWatchFile(file.replace(/\?.*/, ''));
    }
    return `export default ${JSON.stringify(code)};`;
  },
};
