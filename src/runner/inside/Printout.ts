/** Characters kept from each end. */
const KEPT = 30_000;

/** What a program prints. Of an endless flood, only the start and the end are kept. */
export class Printout {
  #start = '';
  #end = '';
  #isCut = false;

  write(text: string): void {
    const room = KEPT - this.#start.length;
    this.#start += text.slice(0, room);
    this.#end += text.slice(room);
    if (this.#end.length <= 2 * KEPT) return;
    this.#end = this.#end.slice(-KEPT);
    this.#isCut = true;
  }

  toString(): string {
    return this.#start + (this.#isCut ? '\n…\n' : '') + this.#end;
  }
}
