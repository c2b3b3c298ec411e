import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { StateEffect, StateField, type Extension } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import type { RuntimeName } from '../../../runner/runtimes.ts';

export const SYNTAXES: Record<RuntimeName, () => Extension> = {
  Python: () => [python(), indentUnit.of('    ')],
  JavaScript: () => javascript({ typescript: true }),
};

/** Marks the line with this number, or none. */
export const markLine = StateEffect.define<number | undefined>();

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state: { doc } }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined || effect.value > doc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: 'failing-line' }).range(doc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab is left to move the focus, so Ctrl+] and Ctrl+[ indent. */
export function editorBasics(onRun: () => void): Extension {
  const run = (): boolean => {
    onRun();
    return true;
  };
  return [
    keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap]),
    history(),
    lineNumbers(),
    bracketMatching(),
    syntaxHighlighting(classHighlighter),
    markedLine,
    placeholder(
      'Paste your Python, JavaScript or TypeScript program as it is, or drop its files or folder here.',
    ),
    EditorView.contentAttributes.of({ 'aria-label': 'Your program', tabindex: '0' }),
  ];
}
