import { beforeEach, expect, test } from 'vitest';
import { removedAfterTyping } from '../../src/days/bricks/state/edits.ts';
import { redo, undo } from '../../src/workspace/editing.ts';
import { openFile, openMend, openText, showDay, typeText } from '../../src/workspace/opening.ts';
import { cancelWork, loadQuickSolver } from '../../src/workspace/solving.ts';
import { ownDocument, returnFromVisit, visitInput } from '../../src/workspace/visiting.ts';
import { dayState, isCurrent, shownDay, useWorkspace } from '../../src/workspace/workspace.ts';
import {
  act,
  boxText,
  BRICKS,
  GRID,
  holdReplies,
  models,
  open,
  resetWorkspace,
  until,
} from './support.ts';

beforeEach(resetWorkspace);

test('a late reply never replaces a newer text', async () => {
  const release = holdReplies();
  const solved = [];
  const stop = useWorkspace.subscribe(({ days }) => days[22].solved && solved.push(days[22]));
  openText(BRICKS);
  await act(() => (openText(GRID), release()));
  stop();
  expect([shownDay(), boxText(), solved]).toEqual([16, GRID, []]);
});

test.each([undo, redo])(
  '%o with no step to take still lets a new day open its sample',
  async (key) => {
    await open(GRID);
    showDay(22);
    await act(key);
    expect(isCurrent(dayState(22))).toBe(true);
  },
);

test('Redo does not take a cancelled text up again', async () => {
  await open(GRID);
  openText(BRICKS);
  cancelWork();
  await act(redo);
  expect([shownDay(), boxText()]).toEqual([16, GRID]);
});

test('a huge input gives its answers before its result', async () => {
  const release = holdReplies();
  openFile(new File([`${'.'.repeat(400)}\n`.repeat(400)], 'huge.txt'));
  await until(() => expect(useWorkspace.getState().activity.answers?.part2).toBe(400));
  expect(dayState(16).solved).toBeUndefined();
  await act(release);
  expect(dayState(16).solved.document.provenance.name).toBe('huge.txt');
});

test('a cancelled text is not taken up again', async () => {
  await open(GRID);
  openText('0,0,9~0,0,9\n');
  cancelWork();
  await act(showDay, 22);
  await open(BRICKS);
  await act(showDay, 16);
  expect([shownDay(), boxText(16), boxText(22)]).toEqual([16, GRID, BRICKS]);
});

test('a half-mended paste outlasts the other day’s file, and is undone key by key', async () => {
  const states = [GRID, '.x.\n.y.\n...\n', '...\n.y.\n...\n', '...\n.-.\n...\n'];
  await open(states[0]);
  await open(states[1]);
  await act(typeText, states[2]);
  await act(openFile, new File([BRICKS], 'bricks.txt'));
  await act(showDay, 16);
  expect([boxText(), dayState(16).draft.problem.line]).toEqual([states[2], 2]);
  await act(typeText, states[3]);
  expect(isCurrent(dayState(16))).toBe(true);
  for (const earlier of states.slice(0, 3).toReversed()) {
    await act(undo);
    expect(boxText()).toBe(earlier);
    expect(dayState(16).draft?.problem !== undefined).toBe(earlier !== GRID);
  }
});

test('keystrokes that outrun the worker are undone one by one', async () => {
  await open(GRID);
  const typed = ['....', '....x', '....x|'].map((end) => GRID + end);
  await act(() => typed.forEach((text) => typeText(text)));
  for (const earlier of [typed[1], typed[0], GRID]) {
    await act(undo);
    expect(boxText()).toBe(earlier);
    expect(isCurrent(dayState(16))).toBe(!earlier.includes('x'));
  }
});

test('a draft that turns out to be another day’s goes there', async () => {
  await open(GRID);
  await act(typeText, '');
  await open(BRICKS);
  await act(showDay, 16);
  expect(boxText()).toBe(GRID);
  await open('0,0,1~0,0');
  await act(openMend, '0,0,1~0,0,1');
  await act(undo);
  expect([shownDay(), boxText(16), boxText(22)]).toEqual([22, GRID, '0,0,1~0,0']);
});

test('a grid typed by hand is one input', async () => {
  await open(GRID);
  const ids = new Set();
  for (let length = 1; length <= 12; length++) {
    await act(typeText, './.\n.|.\n..-\n'.slice(0, length));
    ids.add(dayState(16).document.provenance.id);
  }
  expect(ids.size).toBe(1);
  expect(dayState(16).document.provenance.name).toBe('Typed text');
});

test('a line deleted by hand, or typed back, leaves the other bricks their identities', async () => {
  Object.assign(models[22], { removedAfterTyping });
  const removed = () => dayState(22).document.provenance.removedItems;
  await open(BRICKS);
  await act(typeText, BRICKS.replace('0,0,2~0,0,2', '0,0,2~'));
  await act(typeText, BRICKS.replace('0,0,2~0,0,2\n', ''));
  expect(removed()).toEqual([1]);
  await act(typeText, BRICKS);
  expect(removed()).toEqual([]);
});

test('another input keeps only the preferences, and Undo brings the view back', async () => {
  await open(GRID);
  models[16].view.setState({ selected: 3, bright: true });
  await open('..\n..\n');
  expect(models[16].view.getState()).toEqual({ selected: null, bright: true });
  await act(undo);
  expect(models[16].view.getState().selected).toBe(3);
  expect(models[16].onOpened).toHaveBeenCalledTimes(3);
});

test('a file that cannot be read is named, and the input before it is kept', async () => {
  await open(GRID);
  await act(openFile, { name: 'folder', size: 0 });
  expect(dayState(16).draft.problem.message).toContain('folder could not be read');
  await act(undo);
  expect(boxText()).toBe(GRID);
});

test('one step returns from any number of visits', async () => {
  await open(GRID);
  await act(visitInput, '.\n', 'Tiny input');
  await act(visitInput, '|\n', 'Tiny input');
  await act(typeText, '-.\n');
  expect(ownDocument(dayState(16)).text).toBe(GRID);
  await act(returnFromVisit);
  expect([boxText(), dayState(16).own]).toEqual([GRID, undefined]);
});

// Last, since it cannot be unloaded.
test('the quick solver needs no worker for a short text, and it too is overtaken', async () => {
  await loadQuickSolver();
  holdReplies();
  await act(() => (openText(BRICKS), openText(GRID)));
  expect([isCurrent(dayState(16)), boxText(16), boxText(22)]).toEqual([true, GRID, undefined]);
});
