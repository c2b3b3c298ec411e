import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { QUICK_ENV } from './project.ts';

/** A folder that lasts for the running test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'beams-and-bricks-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function fileOf(content) {
  const file = join(scratchFolder(), 'my input.txt');
  writeFileSync(file, content);
  return file;
}

/** Starts the built command. `said` fills as it runs, and `ended` gives that with the status. */
export function start(
  args,
  { input = '', env = {}, cwd = '.', main = resolve('dist/cli/main.js') } = {},
) {
  const child = spawn(process.execPath, [main, ...args], { cwd, env: { ...QUICK_ENV, ...env } });
  onTestFinished(() => void child.kill());
  child.stdin.end(input);
  const said = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (said.stdout += chunk));
  child.stderr.on('data', (chunk) => (said.stderr += chunk));
  const ended = once(child, 'close').then(([status]) => ({ status, ...said }));
  return { child, said, ended };
}

export const run = (args, options?) => start(args, options).ended;

/** Starts a server and gives the address that it prints. */
export async function serve(args, options?) {
  const { child, said } = start(args, options);
  await once(child.stdout, 'data');
  return said.stdout.trim();
}
