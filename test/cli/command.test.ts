import { truncateSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { solve } from '../../src/core/index.ts';
import { fileOf, run, serve, start } from './command.ts';

const GRID = '.\\\\.\n.\\/.\n....\n';
const BRICKS = '0,0,1~2,0,1\n1,0,3~1,2,3\n1,2,5~1,2,6\n';

describe('solve', () => {
  test('prints both answers for a file', async () => {
    expect(await run(['solve', fileOf(BRICKS)])).toEqual({
      status: 0,
      stdout: 'Part 1: 1\nPart 2: 3\n',
      stderr: '',
    });
  });

  test('prints what the library returns, for standard input, with notices apart', async () => {
    const input = `My input\n${GRID}`;
    const { stdout, stderr } = await run(['solve', '-', '--json'], { input });
    expect(JSON.parse(stdout)).toEqual(solve(input));
    expect(stderr).toBe(`${solve(input).notices.join('\n')}\n`);
  });

  test('reads UTF-16 as PowerShell saves it', async () => {
    const file = fileOf(Buffer.from(`\uFEFF${GRID.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect((await run(['solve', file])).stdout).toMatch(/^Part 1: 5\nPart 2: 5\nBest entry: row/);
  });

  test('refuses bad input with status 1, its place, and no control characters', async () => {
    const { status, stdout, stderr } = await run(['solve', fileOf('....\n.\u001B..\n....\n')]);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^Line 2, column 2: \P{Cc}+\n$/u);
  });

  test('ends quietly when nothing reads its output', async () => {
    const { child, ended } = start(['solve', '-'], { input: '..\n' });
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('names a file that it cannot read', async () => {
    const { status, stderr } = await run(['solve', 'no\u001B[2Jsuch.txt']);
    expect([status, stderr]).toEqual([
      1,
      'Cannot read no\uFFFD[2Jsuch.txt: no such file or directory.\n',
    ]);
  });

  test('refuses a file past the size limit', async () => {
    const file = fileOf('');
    truncateSync(file, 65 * 2 ** 20);
    expect(await run(['solve', file])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('64 MB'),
    });
  });
});

test('--help and --version print to standard output', async () => {
  expect(await run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(await run(['shrink', '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('--match'),
  });
});

test.each([
  'frobnicate',
  '--port 70000',
  'solve',
  'solve a b',
  'solve - --yaml',
  'shrink - --part 1',
  'shrink - --part 3 -- node',
  'shrink - --part 1 --match ( -- node',
  'shrink - --part 1 --timeout 0 -- node',
])('a wrong call ends with status 2: %s', async (call) => {
  expect(await run(call.split(' '))).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--help'),
  });
});

describe('serving', () => {
  test('gives the app, and nothing beside it, at the printed address', async () => {
    const address = await serve(['--port', '0']);
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(address)).text()).toContain('<title>Beams');
    expect((await fetch(`${address}..%2Fcli%2Fmain.js`)).status).toBe(404);
  });

  test('answers a reversed range with the whole file', async () => {
    const address = await serve(['--port', '0']);
    const response = await fetch(address, { headers: { Range: 'bytes=90-10' } });
    expect([response.status, await response.text()]).toEqual([
      200,
      await (await fetch(address)).text(),
    ]);
  });

  test('moves on from a taken default port, but not from one that was asked for', async () => {
    const [first, second] = [await serve([]), await serve([])];
    expect(second).not.toBe(first);
    const refused = await run(['--port', new URL(first).port]);
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('in use') });
  });
});
