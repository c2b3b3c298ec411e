import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateGrid } from '../../src/core/beams/generate.ts';
import { generateBricks } from '../../src/core/bricks/generate.ts';
import { solve } from '../../src/core/index.ts';
import { fileOf, run, scratchFolder, start } from './command.ts';

const PROGRAMS = join(import.meta.dirname, 'programs');
const COLUMN = '0,0,1~0,0,1\n0,0,2~0,0,2\n0,0,3~0,0,3\n0,0,4~0,0,4\n';

const linesOf = (text) => text.trimEnd().split('\n');
const runsIn = (stderr) => Number(/after (\d+) runs/.exec(stderr)[1]);
/** Part 1 of `COLUMN`, which is 1, by a shell script that finds the number of lines in $n. */
const onColumn = (script, options = []) => [
  'shrink',
  fileOf(COLUMN),
  '--part',
  '1',
  ...options,
  '--',
  'sh',
  '-c',
  `n=$(grep -c '~'); ${script}`,
];

/** An ended process that nobody has reaped is still listed, in state Z. */
function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString());
}

test('a faulty JavaScript program that reads a file ends at a few bricks', async () => {
  const text = generateBricks({ count: 1400, width: 10, depth: 10, seed: 1 });
  const [file, temporary, program] = [fileOf(text), scratchFolder(), join(PROGRAMS, 'bricks.js')];
  const call = ['shrink', file, '--part', '2', '--', process.execPath, program, '{}'];
  const { status, stdout, stderr } = await run(call, { env: { TMPDIR: temporary } });

  expect(status).toBe(0);
  expect(linesOf(stdout)).toHaveLength(4);
  expect(solve(stdout).part2).toBe(3);
  expect(stderr).toContain('Right answer: 3\nYour program: 2');
  expect(stderr).not.toContain('crash');
  expect(runsIn(stderr)).toBeLessThan(300);
  expect(readFileSync(file, 'utf8')).toBe(text);
  expect(readdirSync(temporary)).toEqual([]);
});

test('a number that answers the other part is pointed out', async () => {
  const { stderr } = await run(onColumn('echo 1; echo 6'));
  expect(stderr).toContain('That is the answer to part 2');
});

test('a faulty awk program that reads standard input ends at a small square grid', async () => {
  const input = generateGrid({ width: 110, height: 110, seed: 8 });
  const program = ['-f', join(PROGRAMS, 'beams.awk')];
  const call = [
    'shrink',
    '-',
    '--part',
    '1',
    '--match',
    'energized (\\d+)',
    '--',
    'awk',
    ...program,
  ];
  const { stdout, stderr } = await run(call, { input });

  const rows = linesOf(stdout);
  expect(rows.length).toBeLessThanOrEqual(6);
  expect(rows[0]).toHaveLength(rows.length);
  const printed = Number(
    execFileSync('awk', program, { input: stdout, encoding: 'utf8' }).split(' ')[1],
  );
  expect(printed).toBeLessThan(solve(stdout).part1);
  expect(stderr).toContain(`Right answer: ${solve(stdout).part1}\nYour program: ${printed}`);
  expect(runsIn(stderr)).toBeLessThan(300);
});

test('a right program is said to be right', async () => {
  expect(await run(onColumn('echo 1'))).toEqual({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('is right'),
  });
});

test('a crash on a smaller input is not the same fault', async () => {
  const { stdout } = await run(onColumn('echo $((n + 5)); [ $n -ge 3 ]'));
  expect(linesOf(stdout)).toHaveLength(3);
});

test('nor is a time-out, which also ends what the program started', async () => {
  const pids = join(scratchFolder(), 'pids');
  const script = `[ $n -ne 1 ] || [ -e "$PIDS" ] || { sleep 60 & echo $! > "$PIDS"; echo 7; wait; }; [ $n -ge 2 ] && echo $n`;
  const { stdout } = await run(onColumn(script, ['--timeout', '1']), { env: { PIDS: pids } });
  expect(linesOf(stdout)).toHaveLength(2);
  expect(isRunning(readFileSync(pids, 'utf8').trim())).toBe(false);
});

test('Ctrl-C prints the best so far, ends the program and removes its files', async () => {
  const [pids, temporary] = [join(scratchFolder(), 'pids'), scratchFolder()];
  const script = '[ $n -ge 2 ] || { echo $$ > "$PIDS"; exec sleep 60; }; echo $n';
  const { child, ended } = start(onColumn(script, ['--timeout', '60']), {
    env: { PIDS: pids, TMPDIR: temporary },
  });
  await expect
    .poll(() => existsSync(pids) && readFileSync(pids, 'utf8'), { timeout: 20_000 })
    .toBeTruthy();
  child.kill('SIGINT');

  const { status, stdout, stderr } = await ended;
  expect([status, linesOf(stdout).length]).toEqual([130, 2]);
  expect(stderr).toContain('Best so far');
  await expect.poll(() => isRunning(readFileSync(pids, 'utf8').trim())).toBe(false);
  expect(readdirSync(temporary)).toEqual([]);
});

test('a program that ignores its input is pointed out', async () => {
  const large = generateBricks({ count: 20_000, width: 10, depth: 10, seed: 1 });
  const { status, stderr } = await run([
    'shrink',
    fileOf(large),
    '--part',
    '1',
    '--',
    'echo',
    '$(7)',
    '42',
  ]);
  expect(status).toBe(0);
  expect(stderr).toContain('printed 42 every time');
});

test('line ends are kept, since the fault may lie in them', async () => {
  const call = [
    'shrink',
    fileOf('...\r\n...\r\n...'),
    '--part',
    '1',
    '--',
    'awk',
    'NR == 1 { print length($0) }',
  ];
  expect((await run(call)).stdout).toBe('..\r\n..');
});

test('a fault that tidying the file removes is said to be in the reading', async () => {
  const call = [
    'shrink',
    fileOf('  ...\n  ...\n'),
    '--part',
    '1',
    '--',
    'awk',
    'NR == 1 { print length($0) }',
  ];
  expect(await run(call)).toMatchObject({
    stdout: '',
    stderr: expect.stringContaining('fault is in reading'),
  });
});

test('a program that fails on the whole input, or is not there, is reported', async () => {
  const crashed = await run(onColumn('echo Traceback >&2; exit 3'));
  expect(crashed).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/status 3.*\nTraceback/),
  });
  const absent = await run(['shrink', fileOf(COLUMN), '--part', '1', '--', 'no-such-program']);
  expect(absent).toMatchObject({ status: 2, stderr: expect.stringContaining('no such program') });
});
