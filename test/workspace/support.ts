import * as v from 'valibot';
import { expect, vi } from 'vitest';
import { createStore } from 'zustand';
import { solverApi } from '../../src/worker/solverApi.ts';
import { editText } from '../../src/workspace/editing.ts';
import { registerModels } from '../../src/workspace/models.ts';
import { openText } from '../../src/workspace/opening.ts';
import { cancelWork } from '../../src/workspace/solving.ts';
import { flag, index, orNull } from '../../src/workspace/viewFields.ts';
import { dayState, shownDay, useWorkspace } from '../../src/workspace/workspace.ts';
import { fakeWorker, gate } from '../worker/fakeWorker.ts';

export const GRID = '.|..\n....\n..\\.\n....\n';
export const BRICKS = '0,0,1~0,0,1\n0,0,2~0,0,2\n0,0,3~0,0,3\n';

const viewSchema = v.object({ selected: orNull(index), bright: flag(false) });

function fakeModel() {
  const view = createStore(() => v.parse(viewSchema, {}));
  return { view, viewSchema, preferences: ['bright'], onOpened: vi.fn(), onEdited: vi.fn() };
}

export const models = {};
let held;

/** Keeps the worker's replies back until the returned function is called. */
export function holdReplies() {
  held = gate();
  return held.open;
}

export function resetWorkspace() {
  held = undefined;
  const methods = Object.entries(solverApi).map(([name, method]) => [
    name,
    async (...inputs) => (await Promise.all([method(...inputs), held?.opened]))[0],
  ]);
  vi.stubGlobal('Worker', function Worker() {
    return fakeWorker(Object.fromEntries(methods));
  });
  cancelWork();
  useWorkspace.setState(useWorkspace.getInitialState(), true);
  const days = Object.assign(models, { 16: fakeModel(), 22: fakeModel() });
  registerModels({ days, page: { toLink: vi.fn(), fromLink: () => vi.fn(), showsInput: vi.fn() } });
}

export const until = (check) => vi.waitFor(check, { interval: 1, timeout: 20_000 });

/** Does something and waits for the worker. */
export async function act(action, ...inputs) {
  action(...inputs);
  await until(() => expect(useWorkspace.getState().activity.state).not.toBe('working'));
}

export const open = (text) => act(openText, text);

export const overwrite = (start, text, gesture?) =>
  editText(16, () => ({ patch: { start, length: 1, text } }), gesture);

/** What the text box shows. */
export function boxText(day = shownDay()) {
  const { draft, document } = dayState(day);
  return (draft ?? document)?.text;
}
