import { useLayoutEffect, useRef, type ClipboardEvent, type ReactNode } from 'react';
import { asInTextBox, describeProvenance, openText, typeText } from '../../workspace/opening.ts';
import {
  isCurrent,
  isUntouchedSample,
  LONG_TEXT,
  useShownDay,
  useWorkspace,
} from '../../workspace/workspace.ts';
import { formatNumber } from '../../ui/theme/format.ts';
import { ActivityNote } from './ActivityNote.tsx';
import { OpenControls } from './OpenControls.tsx';
import { ProblemAlert } from './ProblemAlert.tsx';
import { summarise } from './summary.ts';
import './input.css';

const FIRST_STEPS = {
  16: 'Paste your own input here, or click an edge tile to trace a beam.',
  22: 'Paste your own input here, or click a brick to see what would fall.',
};

export function InputSection(): ReactNode {
  const day = useWorkspace((workspace) => workspace.day);
  const state = useShownDay((shown) => shown);
  const working = useWorkspace(({ activity }) => activity.state === 'working');
  const box = useRef<HTMLTextAreaElement>(null);
  const { document, draft, solved } = state;
  const text = draft?.text ?? document?.text ?? '';
  const tooLong = text.length > LONG_TEXT;
  const provenance = document?.provenance;
  const isSample = !draft && provenance && isUntouchedSample(provenance);
  const size = solved && isCurrent(state) ? summarise(solved.result) : '';

  // With a `value` prop, React would write the text twice, and long texts make that slow.
  useLayoutEffect(() => {
    // Laying out a paste takes longer than solving it, so it waits to appear with its answers.
    if (draft && working && !tooLong) return;
    const shown = tooLong ? '' : asInTextBox(text);
    if (box.current!.value !== shown) box.current!.value = shown;
  });

  return (
    <section className="input flow" aria-label="Input">
      {isSample && (
        <p>
          <span className="badge">Sample</span> {FIRST_STEPS[day]}
        </p>
      )}
      <div>
        <textarea
          ref={box}
          aria-label="Puzzle input"
          aria-invalid={draft?.problem !== undefined}
          data-shares-history
          rows={4}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          placeholder={
            tooLong
              ? `${formatNumber(text.length)} characters: too long to show.\nPaste here to replace it.`
              : 'Paste a day 16 or day 22 input.\nIt never leaves your browser.'
          }
          onChange={({ target }) => typeText(target.value)}
          onPaste={(event) => divertPaste(event, isSample === true)}
        />
        <p className="input-caption muted small">
          <span>{provenance && !draft && describeProvenance(provenance)}</span>
          <span>{size}</span>
        </p>
      </div>
      {draft?.problem && <ProblemAlert problem={draft.problem} box={tooLong ? undefined : box} />}
      {!draft && solved && solved.result.notices.length > 0 && (
        <ul className="notices small" aria-label="Notices">
          {solved.result.notices.map((notice) => (
            <li key={notice}>{notice}</li>
          ))}
        </ul>
      )}
      <ActivityNote />
      <OpenControls />
    </section>
  );
}

/**
 * A paste goes past the box when it is too long for it, or is a whole input meant to replace what
 * is there. A browser takes far longer to insert many lines than to show them.
 */
function divertPaste(event: ClipboardEvent<HTMLTextAreaElement>, isSample: boolean): void {
  const { selectionStart, selectionEnd, value } = event.currentTarget;
  const replaces = isSample || selectionEnd - selectionStart >= value.trim().length;
  const pasted = event.clipboardData.getData('text/plain');
  if (pasted.length <= LONG_TEXT && !(replaces && pasted.trim().includes('\n'))) return;
  event.preventDefault();
  // Chromium spends tens of milliseconds on every frame in which so many lines are selected.
  event.currentTarget.setSelectionRange(0, 0);
  openText(pasted);
}
