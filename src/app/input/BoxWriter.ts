import { diff } from '../../workspace/patch.ts';

/** More lines than the box shows at once. */
const HEAD = /^(.{0,200}\n?){0,30}/;
/** By then the answers and the picture are on screen. */
const REST_MILLISECONDS = 120;

/**
 * Keeps a text box's value up to date. Laying out a real input takes a browser longer than solving
 * and drawing it, so the lines that are in view come at once and the rest a moment later.
 */
export class BoxWriter {
  readonly #box: HTMLTextAreaElement;
  /** The last whole text in the box, and the one that is to follow. */
  #written = '';
  #wanted = '';
  #timer?: ReturnType<typeof setTimeout>;

  constructor(box: HTMLTextAreaElement) {
    this.#box = box;
  }

  /** `isBusy` holds the rest back until the next call. */
  write(text: string, isBusy: boolean): void {
    const box = this.#box;
    clearTimeout(this.#timer);
    this.#wanted = text;
    const [head] = HEAD.exec(text)!;
    if (head === text || box.value === text) return this.finish();
    if (!box.value.startsWith(head)) box.value = head;
    if (!isBusy) this.#timer = setTimeout(() => this.finish(), REST_MILLISECONDS);
  }

  /** Writes whatever is held back. Call it before the user can act on the box. */
  finish(): void {
    const [box, written, wanted] = [this.#box, this.#written, this.#wanted];
    clearTimeout(this.#timer);
    this.#written = wanted;
    if (box.value === wanted) return;
    const { scrollTop, scrollLeft } = box;
    const change = diff(written, wanted);
    const isEdit = Math.max(change.length, change.text.length) < wanted.length / 2;
    // After an undo, typing goes on where the change was.
    const caret = isEdit ? change.start + change.text.length : 0;
    const isAllSelected =
      box.value !== '' && box.selectionEnd - box.selectionStart === box.value.length;
    box.value = wanted;
    // Safari moves the focus to any box whose selection is set.
    if (box.matches(':focus')) {
      if (isAllSelected) box.select();
      else box.setSelectionRange(caret, caret);
    }
    box.scrollTo(isEdit ? scrollLeft : 0, isEdit ? scrollTop : 0);
  }

  /** Takes note of what the user has made of the text. */
  typed(): string {
    return (this.#written = this.#wanted = this.#box.value);
  }
}
