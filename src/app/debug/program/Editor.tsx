import { Compartment, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  type ReactNode,
  type Ref,
} from 'react';
import type { RuntimeName } from '../../../runner/runtimes.ts';
import { editorBasics, markLine, SYNTAXES } from './editorSetup.ts';

export interface EditorHandle {
  goToLine(line: number): void;
}

interface EditorProps {
  text: string;
  runtime?: RuntimeName;
  /** Where the program failed. */
  failingLine?: number;
  onChange: (text: string) => void;
  onRun: () => void;
  ref: Ref<EditorHandle>;
}

const syntax = new Compartment();

export function Editor({
  text,
  runtime,
  failingLine,
  onChange,
  onRun,
  ref,
}: EditorProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const changed = useEffectEvent(onChange);
  const run = useEffectEvent(onRun);

  useEffect(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const isOurs = transactions.some((each) => each.annotation(Transaction.remote));
      if (docChanged && !isOurs) changed(state.doc.toString());
    });
    const extensions = [editorBasics(() => run()), syntax.of([]), listener];
    const editor = (view.current = new EditorView({ parent: box.current!, extensions }));
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    const { state } = view.current!;
    if (state.doc.eq(state.toText(text))) return;
    view.current!.dispatch({
      changes: { from: 0, to: state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
    view.current!.scrollDOM.scrollTop = 0;
  }, [text]);

  useEffect(() => {
    view.current!.dispatch({ effects: syntax.reconfigure(runtime ? SYNTAXES[runtime]() : []) });
  }, [runtime]);

  useEffect(() => {
    const editor = view.current!;
    editor.dispatch({ effects: markLine.of(failingLine) });
    // Only the editor scrolls, and not under someone who is typing.
    if (!failingLine || editor.hasFocus) return;
    editor.scrollDOM.scrollTop =
      failingLine * editor.defaultLineHeight - editor.scrollDOM.clientHeight / 2;
  }, [failingLine]);

  useImperativeHandle(ref, () => ({
    goToLine(line) {
      const editor = view.current!;
      const anchor = editor.state.doc.line(Math.min(line, editor.state.doc.lines)).to;
      editor.dispatch({
        selection: { anchor },
        effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
      });
      editor.focus();
    },
  }));

  return <div ref={box} className="editor" />;
}
