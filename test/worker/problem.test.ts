import { expect, test } from 'vitest';
import { solverApi } from '../../src/worker/solverApi.ts';

test.each(['\n', '\r\n', '\r', '\x85', '\u2028', '\u2029'])(
  'a problem quotes its own line, where lines end in %j',
  async (lineEnd) => {
    const { problem } = await solverApi.analyse(['..|.', '.-x/', '....'].join(lineEnd), () => {});
    expect(problem).toMatchObject({ line: 2, excerpt: { before: '.-', at: 'x', after: '/' } });
  },
);
