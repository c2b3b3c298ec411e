import { beforeEach, expect, test } from 'vitest';
import { redo, undo } from '../../src/workspace/editing.ts';
import { documentOf, record } from '../../src/workspace/history.ts';
import { tellFailure, useMessage } from '../../src/workspace/messages.ts';
import { newDocument } from '../../src/workspace/opening.ts';
import { fromBookmark, toBookmark } from '../../src/workspace/saving/bookmarkFormat.ts';
import { resumptionOf } from '../../src/workspace/saving/bookmarks.ts';
import { contentKeyOf } from '../../src/workspace/saving/texts.ts';
import { dayState, useWorkspace } from '../../src/workspace/workspace.ts';
import { act, boxText, GRID, models, open, overwrite, resetWorkspace } from './support.ts';

beforeEach(resetWorkspace);

test('edits need not wait for each other, and those of one gesture are one step', async () => {
  await open(GRID);
  const drag = {};
  await act(() => [overwrite(0, '/'), overwrite(2, '-', drag), overwrite(3, '-', drag)]);
  expect(dayState(16).solved.document.text).toBe(`/|--${GRID.slice(4)}`);
  await act(undo);
  expect(boxText()).toBe(`/${GRID.slice(1)}`);
  await act(undo);
  expect([boxText(), dayState(16).document.provenance.edited]).toEqual([GRID, false]);
  await act(redo);
  await act(overwrite, 3, '|');
  expect(dayState(16).redo).toEqual([]);
  expect(models[16].onEdited).toHaveBeenCalledTimes(7);
});

test('Undo takes back what the edit told, but not a failure', async () => {
  await open(GRID.replaceAll('\n', ' \n'));
  await act(overwrite, 0, '/');
  expect(useMessage.getState().text).toContain('Undo');
  await act(undo);
  expect(useMessage.getState()).toBeNull();
  tellFailure('Storage is full.');
  await act(redo);
  expect(useMessage.getState().failure).toBe(true);
});

test('an edit rewrites an untidy text, and Undo brings that back', async () => {
  const untidy = GRID.replaceAll('\n', ' \r\n');
  await open(untidy);
  await act(overwrite, 5, '/');
  expect(boxText()).toBe('.|..\n/...\n..\\.\n....\n');
  await act(undo);
  expect(boxText()).toBe(untidy);
});

test('an embed cannot be edited', async () => {
  await open(GRID);
  useWorkspace.setState({ readOnly: true });
  await act(overwrite, 0, '/');
  expect(boxText()).toBe(GRID);
});

test('the history is capped by its steps and by its memory, but keeps the latest step', () => {
  const openMany = (count, length) => {
    for (let at = 0; at < count; at++)
      record(16, { document: newDocument('.'.repeat(length), { name: String(at) }) });
    return dayState(16).undo.map((step) => step.document.provenance.name);
  };
  expect(openMany(1100, 1)).toHaveLength(1000);
  expect(openMany(9, 2 ** 24 - 1)).toEqual(['5', '6', '7']);
  expect(openMany(3, 2 ** 26)).toEqual(['1']);
});

test('a bookmark gives back every step, and grows by a little with each', async () => {
  await open(GRID);
  await open(`${'.'.repeat(200)}\n`.repeat(200));
  await act(() => {
    for (let edit = 0; edit < 300; edit++) overwrite(((edit * 37) % 200) * 201 + (edit % 199), '/');
  });
  await open('.x');
  const saved = resumptionOf(16);
  const bookmark = toBookmark(saved);
  const loaded = await fromBookmark(16, bookmark);
  const textsOf = ({ present, undo: steps }) =>
    [...steps, present].map((step) => documentOf(step.draft ?? step.document).text);
  expect(textsOf(loaded)).toHaveLength(303);
  expect(textsOf(loaded)).toEqual(textsOf(saved));
  expect(bookmark.length).toBeLessThan(120_000);
});

test('a text’s key changes with any character, and is the same in every release', async () => {
  const texts = Array.from({ length: 2000 }, (_, at) => `${'.'.repeat(at)}/`.padEnd(2000, '.'));
  expect(new Set(await Promise.all(texts.map(contentKeyOf))).size).toBe(2000);
  expect(await contentKeyOf(GRID)).toMatchInlineSnapshot(`"k-4m3tv8-13hk393"`);
});
