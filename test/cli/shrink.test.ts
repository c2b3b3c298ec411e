import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { splitCall } from '../../src/cli/shrink/call.ts';
import { generateGrid } from '../../src/core/beams/generate.ts';
import { solve } from '../../src/core/index.ts';
import { decodeLink } from '../../src/core/link/linkFormat.ts';
import { sampleText } from '../../src/core/samples.ts';
import { run, scratchFolder, start } from './command.ts';
import { PYTHON, snapshotOf, writeFiles } from './project.ts';

const GRID = generateGrid({ width: 30, height: 30, seed: 8 });
/** awk starts far sooner than Node or Python. */
const FAULTY = readFileSync(join(import.meta.dirname, 'programs/beams.awk'), 'utf8');
const RIGHT = FAULTY.replace('!((r, c) in lit)', '!seen[r, c, dr, dc]++').replace(
  'lit[r, c] = 1\n    count++',
  'count += !lit[r, c]++',
);
const FOUND = 'Likely mistake: Visited tiles are remembered without the heading';
const SLOWLY = { timeout: 30_000 };

const project = (files = {}) =>
  writeFiles(scratchFolder(), { 'input.txt': GRID, 'beams.awk': FAULTY, ...files });
const byShell = (script, ...options) => ['shrink', 'input.txt', ...options, 'sh', '-c', script];

/** An ended process that nobody has reaped is still listed, in state Z. */
function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString());
}

test('the result is a tiny input, both answers, a picture and a link', async () => {
  const [cwd, temporary] = [project(), scratchFolder()];
  const call = [
    'shrink',
    '-',
    '--part',
    '1',
    '--match',
    'energized (\\d+)',
    '--',
    'awk',
    '-f',
    'beams.awk',
    '{}',
  ];
  const { status, stdout, stderr } = await run(call, {
    cwd,
    input: GRID,
    env: { TMPDIR: temporary },
  });

  const line = execFileSync('awk', [FAULTY], { input: stdout, encoding: 'utf8' }).trim();
  const right = solve(stdout).part1;
  expect(status).toBe(0);
  expect(stdout).toMatch(/^(.{3}\n){3}$|^(.{4}\n){4}$/);
  expect(stderr).toContain(`Right answer: ${right}\nYour program: ${line.split(' ')[1]}\n`);
  expect(stderr).toContain(`from the line "${line}"`);
  expect(stderr.split('What should happen:')[1].split('The beam')[0].match(/#/g)).toHaveLength(
    right,
  );
  const fragment = /^http:\/\/127\.0\.0\.1:1622\/#(.*)$/m.exec(stderr)[1];
  expect(await decodeLink(new URLSearchParams(fragment))).toMatchObject({
    day: 16,
    input: { text: stdout },
  });
  expect(stderr).not.toContain('your own input…');
  expect(readdirSync(temporary)).toEqual([]);
});

test.each([
  ['in.txt --part 2 -- go run . {}', 'go run . {}'],
  ['in.txt --part 2 python3 -h day.py --part 1', 'python3 -h day.py --part 1'],
  ['--watch in.txt cargo run -- {}', 'cargo run -- {}'],
  ['in.txt python day.py ', 'python day.py {}'],
  ['in.txt python day.py -encodedCommand  -inputFormat xml -outputFormat text', 'python day.py {}'],
  ['in.txt -- go -encodedCommand  x -inputFormat xml -outputFormat text', 'go {} x'],
  ['in.txt go -encodedCommand x -inputFormat xml -outputFormat text', 'go {} x'],
  ['in.txt -- awk  x', 'awk  x'],
])('the command in "%s" is "%s"', (call, command) => {
  expect(splitCall(call.split(' ')).command).toEqual(command.split(' '));
});

describe('the copy of the project', () => {
  test('keeps folder names, and takes whatever the program writes', async () => {
    const root = project({
      '.git/HEAD': '',
      'inputs/16.txt': GRID,
      'day16/notes': 'mine',
      'node_modules/lib/x': '',
      'packages/own/x': '',
    });
    symlinkSync(join(root, 'inputs'), join(root, 'day16/data'));
    symlinkSync(root, join(root, 'day16/loop'));
    symlinkSync(join(root, 'packages/own'), join(root, 'node_modules/own'));
    const before = snapshotOf(join(root, 'inputs'));
    const script = `[ "$(basename "$PWD")" = day16 ] && [ -f ../node_modules/lib/x ] || exit 1
      [ -f cache.txt ] || awk -f ../beams.awk data/16.txt > cache.txt
      cat cache.txt; echo spoilt | tee notes data/16.txt data/new ../node_modules/.new ../node_modules/lib/x ../node_modules/own/x > /dev/null`;
    const { stderr } = await run(['shrink', '../inputs/16.txt', 'sh', '-c', script], {
      cwd: join(root, 'day16'),
    });

    expect(stderr).toContain(FOUND);
    expect(snapshotOf(join(root, 'inputs'))).toEqual(before);
    expect(readFileSync(join(root, 'day16/notes'), 'utf8')).toBe('mine');
    expect(readdirSync(join(root, 'node_modules'))).toEqual(['lib', 'own']);
    for (const file of ['node_modules/lib/x', 'packages/own/x'])
      expect(readFileSync(join(root, file), 'utf8'), file).toBe('');
  });

  test('has its own of the packages that are used, and none of the others', async () => {
    const unused = Array.from({ length: 1001 }, (_, index) => [`node_modules/unused/${index}`, '']);
    const store = 'node_modules/.pnpm/tool@1/node_modules';
    const cwd = project({
      ...Object.fromEntries(unused),
      'package.json': '{ "devDependencies": { "unused": "1" } }',
      [`${store}/tool/package.json`]: '{ "dependencies": { "@my/lib": "1" } }',
      [`${store}/tool/cli.sh`]:
        'cd -P node_modules/tool/../@my/lib && cp "$1" kept && awk -f beams.awk kept',
      [`${store}/@my/lib/beams.awk`]: FAULTY,
      'node_modules/.bin/other': '',
    });
    symlinkSync(join(cwd, store, 'tool'), join(cwd, 'node_modules/tool'));
    symlinkSync('../tool/cli.sh', join(cwd, 'node_modules/.bin/go'));
    const before = snapshotOf(join(cwd, 'node_modules/.pnpm'));
    const script = '[ ! -e node_modules/un*ed ] && sh node_modules/.bin/go "$PWD/input.txt"';

    expect((await run(byShell(script), { cwd })).stderr).toContain(FOUND);
    expect(snapshotOf(join(cwd, 'node_modules/.pnpm'))).toEqual(before);
  });

  test('leaves out an installed tool that a wrapper starts', async () => {
    const tools = realpathSync(scratchFolder());
    writeFiles(tools, {
      'bin/awk9.1': '#!/bin/sh\nexec awk -f "${0%/*}/../__pycache__/beams.awk" "$@"',
    });
    // A copy would lack this folder.
    writeFiles(tools, { '__pycache__/beams.awk': FAULTY });
    chmodSync(join(tools, 'bin/awk9.1'), 0o755);
    const call = ['shrink', 'input.txt', 'env', join(tools, 'bin/awk9.1'), 'input.txt'];
    expect((await run(call, { cwd: project() })).stderr).toContain(FOUND);
  });

  test('takes the place of the project wherever that is named by its whole path', async () => {
    const home = realpathSync(scratchFolder());
    const cwd = join(home, 'my aoc+');
    writeFiles(home, { 'my aoc+2/beams.awk': FAULTY });
    writeFiles(cwd, {
      'input.txt': GRID,
      '.venv/pyvenv.cfg': '',
      'run.sh': `[ -e '${cwd}/.venv/pyvenv.cfg' ] || exit 1
        touch '${cwd}/a' "$HOME/my aoc+/b" "$OUT/c" "$1"
        awk -f '${cwd}2/beams.awk' '${cwd}/input.txt'`,
    });
    const before = snapshotOf(home);
    const call = ['shrink', 'input.txt', 'sh', 'run.sh', join(cwd, 'd')];

    expect((await run(call, { cwd, env: { HOME: home, OUT: cwd } })).stderr).toContain(FOUND);
    expect(snapshotOf(home)).toEqual(before);
  });

  test('follows no link to the home folder', async () => {
    const [cwd, home] = [
      project(),
      writeFiles(realpathSync(scratchFolder()), { diary: 'private' }),
    ];
    symlinkSync(home, join(cwd, 'home'));
    const { stderr } = await run(byShell('cat home/diary'), { cwd, env: { HOME: home } });
    expect(stderr).toContain('Too large to copy: home.');
  });

  test('gives the input to a program that is set to read the example', async () => {
    const cwd = project({ 'test.txt': sampleText(16, 'example') });
    const { stderr } = await run(['shrink', 'input.txt', 'awk', '-f', 'beams.awk', 'test.txt'], {
      cwd,
    });
    expect(stderr).toContain(FOUND);
    expect(stderr).toContain('no further than the example');
  });

  test('serves a program named by its whole path, which builds its input in', async () => {
    const script = `cd "$(dirname "$0")"; { echo "awk -f beams.awk <<'END'"; cat input.txt; echo END; } > built; sh built`;
    const root = project({ 'build.sh': script });
    const elsewhere = writeFiles(scratchFolder(), { 'download.txt': GRID });
    const { stderr } = await run(['shrink', 'download.txt', 'sh', join(root, 'build.sh')], {
      cwd: elsewhere,
    });
    expect(stderr).toContain(FOUND);
    expect(existsSync(join(root, 'built'))).toBe(false);
  });

  test('leaves a large build folder out, and says so when the program then fails', async () => {
    const built = Object.fromEntries(
      Array.from({ length: 600 }, (_, index) => [`build/${index}`, '']),
    );
    const { status, stderr } = await run(byShell('cat build/7'), { cwd: project(built) });
    expect(status).toBe(1);
    expect(stderr).toMatch(/whatever input it is given.*build\/7[^]*Too large to copy: build\./);
  });
});

describe('a program that posts its answer', () => {
  const TOKEN = `53616c7465645f5f${'ab'.repeat(56)}`;

  async function mockSite() {
    const posts = [];
    const server = createServer((request, response) =>
      response.end(String(posts.push(request.url))),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    return { posts, address: `http://127.0.0.1:${server.address().port}/answer` };
  }

  test.for([
    ['Python', PYTHON, '-c', 'import sys, urllib.request as r; r.urlopen(sys.argv[1], b"7")'],
    ['Node', process.execPath, '-e', 'fetch(process.argv[1], { method: "POST" }).catch(() => {})'],
  ])('is stopped at its first attempt, in %s', async ([, ...command], { skip }) => {
    skip(!command[0], 'Python is not installed.');
    const { posts, address } = await mockSite();
    const call = ['shrink', 'input.txt', ...command, address];
    const options = { cwd: project(), env: { NO_PROXY: '127.0.0.1' } };
    expect(await run(call, options)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/tried to reach 127\.0\.0\.1[^]*--allow-network/),
    });
    expect(posts).toEqual([]);

    await run(call.toSpliced(2, 0, '--allow-network'), options);
    expect(posts).toHaveLength(3);
  });

  test('finds no session token', async () => {
    const cwd = project({
      '.env': 'AOC_SESSION=secret\nYEAR=2023',
      '.session': 'secret',
      'config.py': `S = "${TOKEN}"`,
    });
    const env = { AOC_SESSION: 'secret', OTHER: `session=${TOKEN}` };
    const script = 'echo "$AOC_SESSION $OTHER"; cat .env .session config.py';
    const { stderr } = await run(byShell(script), { cwd, env });
    expect(stderr).toContain('YEAR=2023');
    expect(stderr).not.toMatch(/secret|abab/);
    expect((await run(byShell(script, '--allow-network'), { cwd, env })).stderr).toMatch(/secret/);
  });
});

test('a time-out ends what the program started, and a second run clears it', async () => {
  const pids = join(scratchFolder(), 'pids');
  const script = `[ $(wc -l < input.txt) -ne 3 ] || [ -e "$PIDS" ] || { sleep 60 & echo $! > "$PIDS"; wait; }; awk -f beams.awk`;
  const cwd = project({ 'beams.awk': RIGHT });
  expect((await run(byShell(script), { cwd, env: { PIDS: pids } })).stderr).toContain('is right');
  expect(isRunning(readFileSync(pids, 'utf8').trim())).toBe(false);
});

test('Ctrl-C prints the best so far, ends the program and removes its files', async () => {
  const [pids, temporary] = [join(scratchFolder(), 'pids'), scratchFolder()];
  const script =
    '[ $(wc -l < input.txt) -gt 2 ] || { echo $$ > "$PIDS"; exec sleep 60; }; awk -f beams.awk';
  const { child, ended } = start(byShell(script, '--timeout', '60'), {
    cwd: project(),
    env: { PIDS: pids, TMPDIR: temporary },
  });
  await expect.poll(() => existsSync(pids) && readFileSync(pids, 'utf8'), SLOWLY).toBeTruthy();
  child.kill('SIGINT');

  const { status, stdout, stderr } = await ended;
  expect(status).toBe(130);
  expect(stderr).toContain('Best so far');
  expect(stderr).toContain(`Right answer: ${solve(stdout).part1}`);
  await expect.poll(() => isRunning(readFileSync(pids, 'utf8').trim())).toBe(false);
  expect(readdirSync(temporary)).toEqual([]);
});

test('--watch looks again when the source is saved', async () => {
  const cwd = project();
  const { child, said, ended } = start(
    ['shrink', 'input.txt', '--watch', 'awk', '-f', 'beams.awk'],
    { cwd },
  );
  await expect.poll(() => said.stderr, SLOWLY).toMatch(new RegExp(`${FOUND}[^]*Watching`));
  writeFileSync(join(cwd, 'beams.awk'), RIGHT);
  await expect.poll(() => said.stderr, SLOWLY).toMatch(/is right[^]*Watching/);
  child.kill('SIGINT');
  expect((await ended).status).toBe(130);
});

test('the file is tried byte for byte, so a fault in reading it is found', async () => {
  const cwd = project({ 'input.txt': `\uFEFF${GRID}`, 'beams.awk': RIGHT });
  expect(await run(['shrink', 'input.txt', 'awk', '-f', 'beams.awk'], { cwd })).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('fault is in reading'),
  });
});

test.each([
  ['no-such-program', 'no such program'],
  ['awk -f beams.awk', 'separate words'],
  ['./beams.awk', 'interpreter first'],
  ['./input.txt/x', 'not a directory'],
])('a command that cannot start, such as %s, gets a message', async (command, message) => {
  const { status, stderr } = await run(['shrink', 'input.txt', command], { cwd: project() });
  expect(status).toBe(2);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('    at ');
});
