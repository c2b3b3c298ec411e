import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

let baseline;

/** The other build's `{ name, folder }`, if the benchmark was given one. */
export const baselineBuild = () => baseline;

/** Takes a checkout that has been built, a built site, or a commit, which it builds. */
export function chooseBaseline(wanted) {
  const built = [join(wanted, 'dist/app'), wanted].find((folder) =>
    existsSync(join(folder, 'index.html')),
  );
  baseline = { name: built ? 'the other build' : wanted, folder: built ?? build(wanted) };
}

/** It borrows this checkout's packages, so that both builds run on the same libraries. */
function build(commit) {
  const folder = mkdtempSync(join(tmpdir(), 'beams-and-bricks-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, commit]);
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const vite = resolve('node_modules/vite/bin/vite.js');
  execFileSync(process.execPath, [vite, 'build', '--logLevel', 'error'], { cwd: folder });
  return join(folder, 'dist/app');
}
