import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { sampleText } from '../../src/core/samples.ts';
import { ARGUMENT, filesOf, STANDARD_INPUT } from '../programs/manifest.ts';

/** The interpreter itself: a version manager's stand-in for it starts many times slower. */
export const PYTHON = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
}).stdout?.trim();

/** Extra certificates would be read at every start of Node, which can triple its time. */
export const QUICK_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const INTERPRETERS = {
  '.py': [PYTHON],
  '.js': [process.execPath],
  '.mjs': [process.execPath],
  '.ts': [process.execPath, '-r', createRequire(import.meta.url).resolve('sucrase/register/ts')],
};

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every file with its content and the time it was written. */
export function snapshotOf(folder) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => {
    const stats = statSync(join(folder, path));
    return [path, stats.mtimeMs, stats.isFile() && readFileSync(join(folder, path), 'utf8')];
  });
}

/** Lays a program of the manifest out with its input, and gives the arguments that hunt in it. */
export function layOut(program, folder) {
  const { main, day, reads } = program;
  const file = [ARGUMENT, STANDARD_INPUT].includes(reads) ? 'mine.txt' : reads;
  const sources = Object.fromEntries(filesOf(program).map(({ path, text }) => [path, text]));
  writeFiles(folder, { ...sources, [file]: sampleText(day, 'real-size') });
  return [
    'shrink',
    file,
    ...INTERPRETERS[extname(main)],
    main,
    ...(reads === ARGUMENT ? [file] : []),
  ];
}
