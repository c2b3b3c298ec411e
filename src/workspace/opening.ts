import type { Analysis } from '../core/analyse.ts';
import type { Day, SampleName } from '../core/days.ts';
import type { Reply } from '../worker/solverApi.ts';
import { showLinkOn } from './followedLink.ts';
import { documentOf, record, withdrawDraft, type Contents } from './history.ts';
import { dayModel } from './models.ts';
import { diff } from './patch.ts';
import { firstRevision, revise } from './revision.ts';
import { abandonWork, catchUp, setResult, work, type SolverJob } from './solving.ts';
import {
  dayState,
  shownDay,
  updateDay,
  useWorkspace,
  type Draft,
  type KeptDocument,
  type Origin,
  type Provenance,
} from './workspace.ts';

export const SAMPLE_TITLES: Record<SampleName, string> = {
  example: 'Example',
  'real-size': 'Real size',
  large: 'Large',
};

const PASTED = { name: 'Pasted text' };
const TYPED = { name: 'Typed text', edited: true };

export function describeProvenance({ name, edited }: Provenance): string {
  return edited && name !== TYPED.name ? `${name}, edited` : name;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

export function newDocument(text: string, origin: Origin): KeptDocument {
  const provenance = { id: newId(), edited: false, removedItems: [], ...origin };
  return documentOf({ revision: firstRevision(text, origin.sample), provenance }, text);
}

type Arrival = Pick<Contents, 'view' | 'showsLink'>;

/** Makes `document` the day's own, undoably, and shows that day. */
export function adopt(
  day: Day,
  document: KeptDocument,
  { result, ...arrival }: Arrival & { result?: Analysis } = {},
): void {
  dropIncoming();
  record(day, { document, ...arrival });
  if (result) setResult(document, result);
  switchDay(day);
  catchUp();
}

function switchDay(day: Day): void {
  showLinkOn(day);
  useWorkspace.setState({ day });
}

/** Takes a text that has not been read out of the box, and puts back what was there. */
export function dropIncoming(): void {
  const { keptDraft, resumeIncoming } = dayState(shownDay());
  if (resumeIncoming) updateDay(shownDay(), { draft: keptDraft, resumeIncoming: undefined });
}

/** Shows a text in the box until the worker has read it. Nothing else changes before then. */
function receive<Result extends Reply>(
  draft: Draft,
  job: SolverJob<Result>,
  then: (reply: Result) => void,
  length = draft.text.length,
): void {
  const resumeIncoming = (): void => work('Solving', job, then, length);
  updateDay(shownDay(), { draft, resumeIncoming });
  resumeIncoming();
}

function analysing(text: string): SolverJob<Reply> {
  return async (api, showAnswers) => api.analyse(text, showAnswers);
}

function keepAsDraft(draft: KeptDocument, reply?: Reply): void {
  const problem = reply && 'problem' in reply ? reply.problem : undefined;
  record(shownDay(), { document: dayState(shownDay()).document, draft: { ...draft, problem } });
}

/** Takes in a text that the worker has read. If it came from the draft, that goes to its day with it. */
function settle(document: KeptDocument, reply: Reply, { fromDraft = false } = {}): void {
  if ('problem' in reply) return keepAsDraft(document, reply);
  const { day } = reply.result;
  const { keptDraft } = dayState(shownDay());
  if (day !== shownDay() && keptDraft && (fromDraft || keptDraft.text.trim() === '')) {
    withdrawDraft(shownDay());
    if (keptDraft.text.trim() !== '')
      record(day, { document: dayState(day).document, draft: keptDraft });
  }
  adopt(day, document, reply);
}

/** Opens a text of any day, undoably. */
export function openText(text: string, origin: Origin = PASTED): void {
  receive({ text, origin }, analysing(text), (reply) => settle(newDocument(text, origin), reply));
}

/** Opens a repaired form of what the box holds, under the same name. */
export function openMend(text: string): void {
  const { keptDraft, document } = dayState(shownDay());
  const { name } = (keptDraft ?? document)?.provenance ?? PASTED;
  const origin = { name, edited: true };
  receive({ text, origin }, analysing(text), (reply) =>
    settle(newDocument(text, origin), reply, { fromDraft: true }),
  );
}

export function openFile(file: File): void {
  receive(
    { text: '' },
    async (api, showAnswers) => api.analyseFile(file, showAnswers),
    (reply) => settle(newDocument(reply.text, { name: file.name }), reply),
    file.size,
  );
}

export function openSample(day: Day, sample: SampleName, arrival?: Arrival): void {
  const name = `Sample: ${SAMPLE_TITLES[sample].toLowerCase()}`;
  dropIncoming();
  work(
    'Generating the sample',
    async (api) => api.sampleText(day, sample),
    (text) => adopt(day, newDocument(text, { name, sample }), arrival),
  );
}

/** Shows a day. One that has no input yet opens on a sample. */
export function showDay(day: Day): void {
  // An incoming text is taken up again on return, unless it was cancelled or failed.
  if (useWorkspace.getState().activity.state === 'stopped') dropIncoming();
  switchDay(day);
  const { document, draft } = dayState(day);
  if (document ?? draft) catchUp();
  else openSample(day, 'real-size');
}

/** A text box turns every line end into a line feed. */
export function asInTextBox(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

/** The text box changed, which is one step in the history. */
export function typeText(text: string): void {
  keepUnreadTyping();
  if (text.trim() === '') {
    abandonWork();
    return keepAsDraft(newDocument(text, TYPED));
  }
  receive({ text, typed: true }, analysing(text), (reply) =>
    settle(afterTyping(text, 'result' in reply ? reply.result : undefined), reply, {
      fromDraft: true,
    }),
  );
}

/** A keystroke that the worker has not answered yet is a step of its own all the same. */
export function keepUnreadTyping(): void {
  const { draft } = dayState(shownDay());
  if (draft?.typed) keepAsDraft(afterTyping(draft.text));
}

/** Typing edits what the box held, unless it leaves little of that or makes it another day's input. */
function afterTyping(text: string, result?: Analysis): KeptDocument {
  const day = shownDay();
  const { document, keptDraft, solved } = dayState(day);
  const isMendedBack =
    keptDraft?.provenance.id === document?.provenance.id && text === document?.text;
  if (isMendedBack) return document;
  const held = keptDraft ?? document;
  const heldText = asInTextBox(held?.text ?? '');
  const typed = diff(heldText, text);
  const origin = typed.text.length > 2 && typed.text.includes('\n') ? PASTED : TYPED;
  const keepsLittle = heldText.length - typed.length <= heldText.length / 2 && typed.length > 1;
  if (!held || heldText.trim() === '' || (keepsLittle && !held.provenance.visiting))
    return newDocument(text, origin);
  const editsDocument = held.provenance.id === document?.provenance.id;
  if (result && result.day !== day && editsDocument) return newDocument(text, origin);

  const provenance = { ...held.provenance, edited: true };
  if (result && editsDocument && solved?.document.provenance.id === provenance.id)
    provenance.removedItems = dayModel(day).removedAfterTyping?.(solved, text, result) ?? [];
  const patch = heldText.length === held.text.length ? typed : diff(held.text, text);
  return documentOf({ revision: revise(held.revision, patch), provenance }, text);
}
