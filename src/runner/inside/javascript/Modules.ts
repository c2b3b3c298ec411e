// Finds and runs the files of a JavaScript program, whether they use `require` or `import`.
import { folderOf, fileNameOf } from '../../program.ts';
import type { Compiled } from './compile.ts';
import { made } from './memory.ts';
import { pathToFileURL } from './node.ts';
import { resolveFrom } from './path.ts';
import type { Process } from './Process.ts';

interface Module {
  exports: unknown;
  filename: string;
}

export class MissingModule extends Error {}

const ENDINGS = ['', '.ts', '.js', '.mts', '.mjs', '.cjs', '.json', '/index.ts', '/index.js'];
const PARAMETERS = 'exports, require, module, __filename, __dirname, __meta, __process, __made';

export class Modules {
  readonly #process: Process;
  readonly #builtIn: Record<string, unknown>;
  readonly #compiled: (path: string) => Compiled;
  readonly #loaded = new Map<string, Module>();

  constructor(
    process: Process,
    builtIn: Record<string, unknown>,
    compiled: (path: string) => Compiled,
  ) {
    this.#process = process;
    this.#builtIn = builtIn;
    this.#compiled = compiled;
  }

  /** Runs a file after those that it imports, any of which may await at its top level. */
  async import(path: string): Promise<void> {
    if (this.#loaded.has(path) || !isScript(path)) return;
    const module = this.#register(path);
    for (const name of this.#compiled(path).imports) {
      const imported = this.#find(name, path);
      if (imported) await this.import(imported);
    }
    await this.#run(module, 'async');
  }

  #require(name: string, from: string): unknown {
    const builtIn = this.#builtIn[name.replace(/^node:/, '')];
    if (builtIn) return builtIn;
    const path = this.#find(name, from);
    if (path && isScript(path)) {
      if (!this.#loaded.has(path)) void this.#run(this.#register(path), '');
      return this.#loaded.get(path)!.exports;
    }
    if (path?.endsWith('.json')) return JSON.parse(this.#process.read(path));
    // Bun and bundlers import a text file as its content.
    const text = /^(.*\.txt)(\?raw)?$/.exec(name)?.[1];
    if (text) return this.#process.read(resolveFrom(folderOf(from), text));
    throw new MissingModule(name);
  }

  #find(name: string, from: string): string | undefined {
    if (name.replace(/^node:/, '') in this.#builtIn) return undefined;
    const { disk } = this.#process;
    const paths = spellingsOf(resolveFrom(folderOf(from), name));
    const elsewhere = paths
      .filter((each) => !fileNameOf(each).startsWith('index.'))
      .map((each) => disk.namesake(each));
    return [...paths, ...this.#aliased(name), ...elsewhere].find((each) => disk.files.has(each));
  }

  /** The files that a name such as `@/utils`, `#lib/io.js` or `src/utils` may stand for. */
  #aliased(name: string): string[] {
    if (name.startsWith('.')) return [];
    const endings = spellingsOf(`/${name.replace(/^[@~#$]\/?/, '')}`);
    const paths = [...this.#process.disk.files.keys()];
    return endings.flatMap((ending) => paths.filter((path) => path.endsWith(ending)));
  }

  #register(filename: string): Module {
    const module = { exports: {}, filename };
    this.#loaded.set(filename, module);
    return module;
  }

  #run(module: Module, kind: 'async' | ''): Promise<void> | void {
    const { filename } = module;
    const { disk } = this.#process;
    const dirname = folderOf(filename);
    const require = Object.assign((name: string) => this.#require(name, filename), {
      main: this.#loaded.get(disk.main),
      resolve: (name: string) => resolveFrom(dirname, name),
    });
    const meta = {
      url: pathToFileURL(filename).href,
      main: filename === disk.main,
      resolve: (name: string) => pathToFileURL(require.resolve(name)).href,
      filename,
      dirname,
      path: filename,
      dir: dirname,
    };
    // The inner function lets the file declare a `__dirname` of its own.
    const { code } = this.#compiled(filename);
    const source = `((${PARAMETERS}) => (${kind} function () {${code}\n}).call(exports))`;
    // oxlint-disable-next-line no-eval -- Running the user's code is what the sandbox is for.
    const body = (0, eval)(`${source}\n//# sourceURL=${encodeURI(filename)}`);
    return body(module.exports, require, module, filename, dirname, meta, this.#process, made);
  }
}

function spellingsOf(path: string): string[] {
  // TypeScript files are imported by the name that they will have as JavaScript.
  return [...ENDINGS.map((ending) => path + ending), path.replace(/js$/, 'ts')];
}

function isScript(path: string): boolean {
  return /\.[cm]?[jt]s$/.test(path);
}
