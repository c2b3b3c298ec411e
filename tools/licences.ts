import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  repository?: string | { url: string };
  dependencies?: Record<string, string>;
}

const PACKAGE_FOLDER = /^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/;

/** What a package holds beyond its own code. */
const NOTES: Record<string, string> = {
  pyodide:
    'It includes CPython and its standard library, copyright the Python Software Foundation, ' +
    'under the PSF License: https://docs.python.org/3/license.html',
};

/**
 * Lists every package in the built site, with its licence. Vite's own list misses fonts, workers
 * and whatever another build puts there. `unseen` names those last, each with its dependencies.
 * Give `collect` to the workers' builds.
 */
export function licences(unseen: string[]): { collect: () => Plugin; write: Plugin } {
  const folders = new Set<string>();
  const collectFrom = (bundle: Rolldown.OutputBundle): void => {
    for (const output of Object.values(bundle)) {
      for (const source of output.type === 'chunk' ? output.moduleIds : output.originalFileNames) {
        const folder = PACKAGE_FOLDER.exec(source)?.[0];
        if (folder && !source.startsWith('\0')) folders.add(resolve(folder));
      }
    }
  };
  return {
    collect: () => ({
      name: 'collect-licences',
      generateBundle: (_, bundle) => collectFrom(bundle),
    }),
    write: {
      name: 'write-licences',
      generateBundle(_, bundle) {
        collectFrom(bundle);
        const all = [...folders, ...unseen.flatMap((name) => withDependencies(name, '.'))];
        const entries = [...new Set(all.map(describePackage))].toSorted();
        const source = ['# Licences', 'The site includes these packages.', ...entries].join('\n\n');
        this.emitFile({ type: 'asset', fileName: 'licenses.md', source: `${source}\n` });
      },
    },
  };
}

function manifestOf(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;
}

function withDependencies(name: string, parent: string): string[] {
  const nested = join(parent, 'node_modules', name);
  const folder = existsSync(nested) ? nested : join('node_modules', name);
  const dependencies = Object.keys(manifestOf(folder).dependencies ?? {});
  return [folder, ...dependencies.flatMap((dependency) => withDependencies(dependency, folder))];
}

function describePackage(folder: string): string {
  const { name, version, license, repository = '' } = manifestOf(folder);
  const file = readdirSync(folder).find((each) => /^(licen[cs]e|copying)/i.test(each));
  const source = typeof repository === 'string' ? repository : repository.url;
  const terms = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : `The package has no licence file. Its terms are at https://spdx.org/licenses/${license}.html ` +
      `and its source, with the copyright notice, at ${source.replace(/^git\+/, '')}`;
  const heading = `## ${name} ${version}${license ? ` (${license})` : ''}`;
  return [heading, terms, NOTES[name]].filter(Boolean).join('\n\n');
}
