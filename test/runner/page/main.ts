import { withProgram } from '../../../src/runner/withProgram.ts';

/** Runs a program on each input in turn. The first file is the one to run. */
globalThis.runProgram = (texts, inputs, seconds) => {
  const files = Object.entries(texts).map(([path, text]) =>
    text === null ? { path, text: '', isPuzzle: true } : { path, text },
  );
  const setup = { program: { files, main: files[0].path }, day: 16, example: 'EXAMPLE\n' };
  return withProgram(
    setup,
    new AbortController().signal,
    () => {},
    async (run) => {
      const runs = [];
      for (const input of inputs) runs.push(await run(input, seconds));
      return runs;
    },
  );
};
