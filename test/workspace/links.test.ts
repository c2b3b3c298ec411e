import { beforeEach, describe, expect, test, vi } from 'vitest';
import { encodeLink } from '../../src/core/link/linkFormat.ts';
import { hideAnswers } from '../../src/ui/page/hiddenAnswers.ts';
import { showMode, showStep } from '../../src/ui/page/pageView.ts';
import { undo } from '../../src/workspace/editing.ts';
import { closeLink, openLink } from '../../src/workspace/links.ts';
import { openText, showDay, typeText } from '../../src/workspace/opening.ts';
import { dayState, shownDay, useWorkspace } from '../../src/workspace/workspace.ts';
import { act, boxText, BRICKS, GRID, open, overwrite, resetWorkspace, until } from './support.ts';

vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '', pathname: '/', search: '' });
  vi.stubGlobal('history', {
    replaceState: (_state, _title, url) => (location.hash = url.slice(1)),
  });
});

const THEIRS = '..\n.|\n';

async function follow(link) {
  location.hash = `#${await encodeLink({ day: 16, ...link })}`;
  await openLink();
  await until(() => expect(useWorkspace.getState().activity.state).toBe('idle'));
}

beforeEach(resetWorkspace);

describe.each([
  ['a text', { text: THEIRS }],
  ['a sample', { sample: 'example' }],
])('a link to %s', (_, input) => {
  beforeEach(async () => {
    await open(GRID);
    await follow({ input });
  });

  test.each([
    ['an edit', () => overwrite(0, '/')],
    ['refused typing', () => typeText(`${boxText()}x`)],
    ['a paste', () => openText('.\\\n..\n')],
    ['Undo', undo],
  ])('leaves the address on %s', async (_name, action) => {
    expect([location.hash !== '', dayState(16).showsLink]).toEqual([true, true]);
    await act(action);
    expect([location.hash, dayState(16).showsLink]).toEqual(['', undefined]);
  });

  test('stays for the same day and another mode, and is still no saved work on another day', async () => {
    await act(showDay, 16);
    showMode('debug');
    expect(location.hash).not.toBe('');
    await open(BRICKS);
    expect([location.hash, dayState(16).showsLink]).toEqual(['', true]);
  });

  test('gives way to the next link, and that to what both displaced', async () => {
    await follow({ input: { text: '-.\n..\n' } });
    expect(location.hash).not.toBe('');
    closeLink();
    expect(boxText()).toBe(GRID);
  });
});

test('Back from a link that displaced nothing returns to the day before', async () => {
  await open(BRICKS);
  await follow({ input: { text: THEIRS } });
  closeLink();
  expect([shownDay(), boxText(16), dayState(16).showsLink]).toEqual([22, undefined, undefined]);
});

test.each([
  ['another step', () => showStep(16, 'loops')],
  ['another mode', () => showMode('explore')],
  ['Hide answers', () => hideAnswers(true)],
  ['another day', () => showDay(22)],
])(
  'a link to a lesson outlasts its day’s sample, and leaves the address on %s',
  async (_, action) => {
    await follow({ page: { mode: 'learn' } });
    expect(location.hash).not.toBe('');
    await act(action);
    expect(location.hash).toBe('');
  },
);
