// Node's `path`, for POSIX.
import { folderOf, fileNameOf } from '../../program.ts';

function normalize(path: string): string {
  const parts: string[] = [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return (path.startsWith('/') ? '/' : '') + parts.join('/') || '.';
}

export function resolveFrom(...paths: string[]): string {
  return normalize(paths.slice(paths.findLastIndex((path) => path.startsWith('/'))).join('/'));
}

export function pathModule(workingFolder: string): object {
  const extname = (path: string): string => /(?!^)\.[^.]*$/.exec(fileNameOf(path))?.[0] ?? '';
  const dirname = (path: string): string =>
    folderOf(normalize(path)) || (path.startsWith('/') ? '/' : '.');
  const basename = (path: string, ending = ''): string => {
    const name = fileNameOf(normalize(path));
    return name.endsWith(ending) ? name.slice(0, name.length - ending.length) : name;
  };
  return {
    sep: '/',
    normalize,
    extname,
    dirname,
    basename,
    isAbsolute: (path: string) => path.startsWith('/'),
    join: (...paths: string[]) => normalize(paths.filter(Boolean).join('/')),
    resolve: (...paths: string[]) => resolveFrom(workingFolder, ...paths),
    parse: (path: string) => ({
      dir: folderOf(path),
      base: basename(path),
      ext: extname(path),
      name: basename(path, extname(path)),
    }),
  };
}
