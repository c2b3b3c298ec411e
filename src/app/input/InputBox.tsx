import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { flushSync } from 'react-dom';
import { lineNumber } from '../../core/input/text.ts';
import { formatNumber } from '../../core/words.ts';
import { offsetOfLine, type Problem } from '../../worker/problem.ts';
import { tell } from '../../workspace/messages.ts';
import { asInTextBox, openText, typeText } from '../../workspace/opening.ts';
import { LONG_TEXT } from '../../workspace/revision.ts';
import { BoxWriter } from './BoxWriter.ts';
import { passageIn, surroundingsOf } from './passage.ts';
import { isPiece, isStray, type Surroundings } from './pieces.ts';

export interface InputBoxHandle {
  /** Puts the caret on the problem's place. */
  goToProblem: () => void;
}

interface InputBoxProps {
  ref: Ref<InputBoxHandle>;
  /** The day's: see `DayAbout`. */
  rowPiece: RegExp;
  text: string;
  problem?: Problem;
  /** Whether the text is an untouched sample, which any paste replaces. */
  isSample: boolean;
  isBusy: boolean;
}

const NOTHING_AROUND: Surroundings = { before: '', after: '' };

function offsetOf(text: string, { line = 1, column = 1 }: Problem): number {
  return offsetOfLine(text, line) + column - 1;
}

/** What the box holds and what it leaves out. Of a long text, only a passage that needs mending. */
function useShownPart(
  text: string,
  problem?: Problem,
): [{ shown: string; around: Surroundings } | undefined, (around: Surroundings) => void] {
  const [chosen, choose] = useState<Surroundings>();
  const part = useMemo(() => {
    const passage = chosen && passageIn(text, chosen);
    if (chosen && passage !== undefined && passage.length <= LONG_TEXT)
      return { shown: asInTextBox(passage), around: chosen };
    if (text.length <= LONG_TEXT) return { shown: asInTextBox(text), around: NOTHING_AROUND };
    if (problem?.line === undefined) return undefined;
    const around = surroundingsOf(text, offsetOf(text, problem));
    return { shown: asInTextBox(passageIn(text, around)!), around };
  }, [text, problem, chosen]);
  return [part, choose];
}

export function InputBox({
  ref,
  rowPiece,
  text,
  problem,
  isSample,
  isBusy,
}: InputBoxProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const writer = useRef<BoxWriter>(null);
  const [part, keepPassage] = useShownPart(text, problem);
  const { shown = '', around = NOTHING_AROUND } = part ?? {};
  const isPassage = around !== NOTHING_AROUND;
  const firstLine = useMemo(() => lineNumber(around.before, around.before.length), [around]);

  // With a `value` prop, React would write the text twice, and all of it at once.
  useLayoutEffect(() => {
    writer.current ??= new BoxWriter(box.current!);
    writer.current.write(shown, isBusy);
  }, [shown, isBusy, text]);
  const finishWriting = (): void => writer.current?.finish();

  useImperativeHandle(ref, () => ({
    goToProblem() {
      const offset = offsetOf(text, problem!);
      const { before, after } = text.length > LONG_TEXT ? surroundingsOf(text, offset) : around;
      if (isPassage) flushSync(() => keepPassage({ before, after }));
      finishWriting();
      const caret = asInTextBox(text.slice(before.length, offset)).length;
      placeCaret(box.current!, caret, isStray(text.charAt(offset), rowPiece));
    },
  }));

  /** A whole input goes past the box, which would take far longer to insert it than to show it. */
  const divert = (event: Pick<Event, 'preventDefault'>, inserted: string): void => {
    const { selectionStart, selectionEnd, value } = box.current!;
    const kept = { before: value.slice(0, selectionStart), after: value.slice(selectionEnd) };
    const fits = isPiece(inserted, rowPiece, isSample ? NOTHING_AROUND : kept);
    if (fits && part) return;
    event.preventDefault();
    if (fits) return tell('This input is too long to edit as text. Paste another to replace it.');
    // Chromium spends tens of milliseconds on every frame in which so many lines are selected.
    box.current!.setSelectionRange(0, 0);
    openText(inserted);
  };

  // Dragged text, and a phone keyboard's clipboard, arrive without a paste event.
  const onBeforeInput = useEffectEvent((event: InputEvent) => {
    finishWriting();
    const { selectionStart, selectionEnd, value } = box.current!;
    const inserted = event.data ?? '';
    const replacesAll = selectionEnd - selectionStart === value.length && part && !isPassage;
    const mayBeInput = /\n|~.*~/.test(inserted.trim()) && !event.isComposing;
    const isDropped = event.inputType === 'insertFromDrop';
    if (!part || isDropped || (mayBeInput && !replacesAll)) divert(event, inserted);
  });
  useEffect(() => {
    const element = box.current!;
    element.addEventListener('beforeinput', onBeforeInput);
    return () => element.removeEventListener('beforeinput', onBeforeInput);
  }, []);

  return (
    <>
      {isPassage && (
        <p className="passage-note muted small">
          Part of a long text, from line {formatNumber(firstLine)}.
        </p>
      )}
      <textarea
        ref={box}
        aria-label="Puzzle input"
        aria-invalid={problem !== undefined}
        data-shares-history
        rows={4}
        wrap="off"
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        placeholder={
          part
            ? 'Paste a day 16 or day 22 input.\nIt never leaves your browser.'
            : `${formatNumber(text.length)} characters: too long to show.\nPaste here to replace it.`
        }
        onFocus={finishWriting}
        onKeyDown={finishWriting}
        onPointerDown={finishWriting}
        onChange={() => {
          if (isPassage) keepPassage(around);
          typeText(around.before + writer.current!.typed() + around.after);
        }}
        onPaste={(event) => divert(event, event.clipboardData.getData('text/plain'))}
      />
    </>
  );
}

/** Selects a stray character, so that typing replaces it. Anywhere else, typing must only add. */
function placeCaret(box: HTMLTextAreaElement, offset: number, selects: boolean): void {
  // Browsers scroll to a caret when it takes the focus, but not to a selection.
  box.setSelectionRange(offset, offset);
  box.focus();
  const [character] = box.value.slice(offset, offset + 2);
  if (selects) box.setSelectionRange(offset, offset + character.length);
}
