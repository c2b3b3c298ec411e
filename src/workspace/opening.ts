import type { Analysis } from '../core/analyse.ts';
import type { Day, SampleName } from '../core/samples.ts';
import { unpack } from '../worker/parcel.ts';
import { record } from './history.ts';
import { dayModel } from './models.ts';
import { diff, replaceAll } from './patch.ts';
import { abandonWork, analyseText, setResult, solveDocument, work } from './solving.ts';
import { preferencesOf } from './views.ts';
import { dayState, updateDay, useWorkspace, type Provenance } from './workspace.ts';

/** How to open a text: what to call it and, from a link or saved work, how it was left. */
export interface Opening extends Partial<Provenance> {
  name: string;
  view?: object;
}

export const SAMPLE_TITLES: Record<SampleName, string> = {
  example: 'Example',
  'real-size': 'Real size',
  large: 'Large',
};

const PASTED: Opening = { name: 'Pasted text' };

export function describeProvenance({ name, edited }: Provenance): string {
  return edited ? `${name}, edited` : name;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/** Makes `text` the day's document, undoably, and shows that day. */
export function adopt(
  day: Day,
  text: string,
  { view, ...known }: Opening,
  result?: Analysis,
): void {
  record(day, {
    patch: replaceAll(dayState(day).document?.text ?? '', text),
    provenance: { id: newId(), edited: false, removedBricks: [], ...known },
    view: view ?? preferencesOf(day),
  });
  show(day, result);
}

function show(day: Day, result?: Analysis): void {
  const { document } = dayState(day);
  if (document && result) setResult(document, result);
  useWorkspace.setState({ day });
  solveDocument();
}

/** Holds `text` as the draft until the worker has recognised or refused it. */
function recognise(text: string, then: (result: Analysis) => void): void {
  const { day } = useWorkspace.getState();
  updateDay(day, { draft: { text } });
  analyseText(text, (outcome) => {
    if ('problem' in outcome) return updateDay(day, { draft: { text, ...outcome } });
    updateDay(day, { draft: undefined });
    then(outcome.value);
  });
}

/** Opens a text of either day, undoably. */
export function openText(text: string, opening = PASTED): void {
  const { day } = useWorkspace.getState();
  const { draft } = dayState(day);
  recognise(text, (result) => {
    // Refused text goes into the undo step, like the document.
    if (draft?.problem && result.day === day) updateDay(day, { draft });
    adopt(result.day, text, opening, result);
  });
}

/** Resumes whatever the shown day still lacks: the reading of its draft, or its document's result. */
export function catchUp(): void {
  const { draft } = dayState(useWorkspace.getState().day);
  if (draft && !draft.problem && draft.text.trim() !== '') openText(draft.text);
  else solveDocument();
}

export function openFile(file: File): void {
  const { day } = useWorkspace.getState();
  work(
    'Reading the file',
    async (api) => {
      const outcome = await api.readFile(file);
      return 'value' in outcome ? { value: await unpack(outcome.value) } : outcome;
    },
    (outcome) => {
      if ('value' in outcome) openText(outcome.value, { name: file.name });
      else updateDay(day, { draft: { text: '', ...outcome } });
    },
  );
}

export function openSample(day: Day, sample: SampleName, opening?: Partial<Opening>): void {
  work(
    'Generating the sample',
    (api) => api.sampleText(day, sample),
    (text) =>
      adopt(day, text, {
        name: `Sample: ${SAMPLE_TITLES[sample].toLowerCase()}`,
        ...opening,
        sample,
      }),
  );
}

/** A text box turns every line end into a line feed. */
export function asInTextBox(text: string): string {
  return text.replaceAll(/\r\n?/g, '\n');
}

/** The text box changed. A small change edits the document; a large one opens another. */
export function typeText(text: string): void {
  if (text.trim() === '') {
    abandonWork();
    return updateDay(useWorkspace.getState().day, { draft: { text } });
  }
  const typedOn = useWorkspace.getState().day;
  recognise(text, (result) => {
    const { document, solved } = dayState(result.day);
    if (!document || result.day !== typedOn) return adopt(result.day, text, PASTED, result);
    if (document.text === text) return show(result.day, result);
    const typed = diff(asInTextBox(document.text), text);
    const replaced = Math.max(typed.length, typed.text.length) > document.text.length / 2;
    if (replaced) return adopt(result.day, text, PASTED, result);
    const removedBricks =
      (solved && dayModel(result.day).removedAfterTyping?.(solved, text, result)) ?? [];
    record(result.day, {
      patch: diff(document.text, text),
      provenance: { ...document.provenance, edited: true, removedBricks },
    });
    show(result.day, result);
  });
}

/** Changes what the text box holds, as an edit however large: for a mend. */
export function mendText(text: string): void {
  typeText(text);
}
