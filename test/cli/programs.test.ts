import { expect, test } from 'vitest';
import { CATALOGUES } from '../../src/core/debug/catalogue.ts';
import { solve } from '../../src/core/index.ts';
import { PROGRAMS } from '../programs/manifest.ts';
import { run, scratchFolder } from './command.ts';
import { layOut, PYTHON, snapshotOf } from './project.ts';

const SAID = { crash: /crashes on .*Error/, hang: /does not end[^]*go round for ever/ };

test.for(PROGRAMS)('$folder is found $verdict, unedited', async (program, { skip }) => {
  const { day, main, verdict, fault, part, mistake, isPadded } = program;
  skip(main.endsWith('.py') && !PYTHON, 'Python is not installed.');
  const cwd = scratchFolder();
  const call = layOut(program, cwd);
  const before = snapshotOf(cwd);
  const { status, stdout, stderr } = await run(call, { cwd });

  expect(status, stderr).toBe(verdict === 'unclear' ? 1 : 0);
  expect(snapshotOf(cwd)).toEqual(before);
  if (verdict !== 'faulty') {
    expect(stderr).toContain(
      verdict === 'right' ? 'is right on your real input' : 'does not follow',
    );
    return expect(stdout).toBe('');
  }
  const { isTiny, mistakes } = CATALOGUES[day];
  expect(stderr).toMatch(SAID[fault] ?? `gets part ${part} wrong`);
  expect(isPadded ? stderr.includes('padded') : isTiny(stdout), stdout).toBe(true);
  if (fault !== 'wrong answer') return;
  const [, right, printed] = /^Right answer: (\d+)\nYour program: (\d+)$/m.exec(stderr).map(Number);
  expect(right).toBe(solve(stdout)[`part${part}`]);
  expect(printed).not.toBe(right);
  const named = /^Likely mistake: (.*?)( \(.*)?\.$/m.exec(stderr)?.[1];
  expect(named, stderr).toBe(mistakes.find(({ id }) => id === mistake)?.title);
});
