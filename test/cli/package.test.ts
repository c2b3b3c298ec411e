import { execSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, serve } from './command.ts';

const CONSUMER = `
import { diagnose, InputError, solve, type Entry } from 'beams-and-bricks';

const solution = solve('..');
const best: Entry | undefined = solution.day === 16 ? solution.best : undefined;
const ids: string[] = diagnose('..', 1, 3).map(({ id }) => id);
// @ts-expect-error There are two parts.
const misuse = () => diagnose('..', 3, 3);
let line: number | undefined;
try {
  solve('0,0,1~0,0,1\\n0,0,2~1,1,2');
} catch (error) {
  if (error instanceof InputError) line = error.line;
}
console.log(JSON.stringify({ part1: solution.part1, heading: best?.heading, id: ids[0], line }));
`;

test('the packed package installs offline, and its library, types, command and app work', async () => {
  const folder = scratchFolder();
  // `npm test` hands its own settings down, and they would point npm back at this project.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)),
  );
  const shell = (command, options = {}) =>
    execSync(command, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', ...options });
  shell(`npm pack --ignore-scripts --pack-destination "${folder}"`, { cwd: '.' });
  const [tarball] = readdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  shell(`npm install --offline --no-audit --no-fund ./${tarball}`);
  expect(readdirSync(join(folder, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(
    ['beams-and-bricks'],
  );

  writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
  shell(
    `"${resolve('node_modules/.bin/tsc')}" --strict --module nodenext --skipLibCheck false consumer.ts`,
  );
  expect(JSON.parse(shell('node consumer.js'))).toEqual({
    part1: 2,
    heading: 'east',
    id: 'outside-tile-counted',
    line: 2,
  });

  const bin = join(folder, 'node_modules/.bin/beams-and-bricks');
  expect(shell(`"${bin}" solve -`, { input: '..\n' })).toContain('Part 1: 2');
  const address = await serve(['--port', '0'], {
    main: join(folder, 'node_modules/beams-and-bricks/dist/cli/main.js'),
  });
  expect(await (await fetch(address)).text()).toContain('<title>Beams');
});
