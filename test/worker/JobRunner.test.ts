import { expect, test, vi } from 'vitest';
import { JobRunner } from '../../src/worker/JobRunner.ts';
import { fakeWorker, gate } from './fakeWorker.ts';

function setUp() {
  const slow = gate();
  const [started, workers] = [[], []];
  const api = {
    async echo(word) {
      started.push(word);
      if (word === 'slow') await slow.opened;
      if (word === 'bad') throw new Error('No good.');
      return word;
    },
    twice: async (callback) => 2 * (await callback()),
  };
  const runner = new JobRunner(() => workers[workers.push(fakeWorker(api)) - 1]);
  const echo = (word) => runner.run((remote) => remote.echo(word));
  const slowHasStarted = () => vi.waitFor(() => expect(started).toContain('slow'), { interval: 1 });
  return { runner, echo, slow, slowHasStarted, started, workers };
}

test('a late reply is dropped, and of the jobs that wait only the newest runs', async () => {
  const { echo, slow, slowHasStarted, started } = setUp();
  const first = echo('slow');
  await slowHasStarted();
  const replies = Promise.all([first, echo('skipped'), echo('newest')]);
  slow.open();
  expect(await replies).toEqual([undefined, undefined, 'newest']);
  expect(started).toEqual(['slow', 'newest']);
});

test('after Cancel the next job does not wait for the stuck one', async () => {
  const { runner, echo, slowHasStarted, workers } = setUp();
  const stuck = echo('slow');
  await slowHasStarted();
  runner.cancel();
  expect([await stuck, await echo('next')]).toEqual([undefined, 'next']);
  expect(workers).toHaveLength(2);
});

test('an error or a death rejects the job, and the runner goes on', async () => {
  const { echo, workers } = setUp();
  await expect(echo('bad')).rejects.toThrow('No good.');
  const doomed = echo('slow');
  workers[0].dispatchEvent(new Event('error'));
  await expect(doomed).rejects.toThrow('stopped unexpectedly');
  expect(await echo('next')).toBe('next');
});

test('a function among the arguments can be called back', async () => {
  expect(await setUp().runner.run((api) => api.twice(() => 21))).toBe(42);
});
