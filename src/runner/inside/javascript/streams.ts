// Node's events, buffers, readable streams and `readline`, as far as reading an input needs them.
import type { Process } from './Process.ts';

type Listener = (...values: unknown[]) => void;

export class EventEmitter {
  #listeners: { event: string; listener: Listener; isOnce?: boolean }[] = [];

  on(event: string, listener: Listener): this {
    this.#listeners.push({ event, listener });
    return this;
  }

  addListener(event: string, listener: Listener): this {
    return this.on(event, listener);
  }

  once(event: string, listener: Listener): this {
    this.#listeners.push({ event, listener, isOnce: true });
    return this;
  }

  off(event: string, listener: Listener): this {
    this.#listeners = this.#listeners.filter(
      (each) => each.event !== event || each.listener !== listener,
    );
    return this;
  }

  emit(event: string, ...values: unknown[]): void {
    const called = this.#listeners.filter((each) => each.event === event);
    this.#listeners = this.#listeners.filter((each) => !each.isOnce || each.event !== event);
    for (const { listener } of called) listener.apply(this, values);
  }
}

export function once(emitter: EventEmitter, event: string): Promise<unknown[]> {
  return new Promise((resolve) => emitter.once(event, (...values) => resolve(values)));
}

class Bytes extends Uint8Array {
  override toString(): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this);
  }
}

export const Buffer = {
  from: (content: string | ArrayLike<number>): Bytes =>
    new Bytes(typeof content === 'string' ? new TextEncoder().encode(content) : content),
  alloc: (length: number): Bytes => new Bytes(length),
  concat: (pieces: Bytes[]): Bytes => new Bytes(pieces.flatMap((piece) => [...piece])),
  isBuffer: (value: unknown): boolean => value instanceof Bytes,
};

export type Encoding = string | { encoding?: string } | undefined;

/** Text if an encoding is named, and otherwise bytes. */
export function encoded(text: string, encoding: Encoding): string | Bytes {
  return (typeof encoding === 'string' ? encoding : encoding?.encoding) ? text : Buffer.from(text);
}

/** Gives its whole text in one piece. */
export class Readable extends EventEmitter {
  readonly fd = 0;
  readonly #process: Process;
  readonly #file: unknown;
  #encoding: Encoding;
  #isRead = false;

  constructor(process: Process, file: unknown, encoding?: Encoding) {
    super();
    this.#process = process;
    this.#file = file;
    this.#encoding = encoding;
  }

  override on(event: string, listener: Listener): this {
    if (event === 'data' || event === 'readable') this.#process.schedule(() => this.#flow(event));
    return super.on(event, listener);
  }

  #flow(event: string): void {
    if (this.#isRead) return;
    this.emit(event, event === 'data' ? this.read() : undefined);
    this.emit('end');
    this.emit('close');
  }

  read(): string | Bytes | null {
    if (this.#isRead) return null;
    this.#isRead = true;
    return encoded(this.#process.read(this.#file), this.#encoding);
  }

  setEncoding(encoding: string): this {
    this.#encoding = encoding;
    return this;
  }

  resume(): this {
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string | Bytes> {
    yield this.read() ?? '';
  }
}

export class LineReader extends EventEmitter {
  readonly #input: Readable;
  #lines?: string[];
  #isPulled = false;
  #isClosed = false;

  constructor(process: Process, input: Readable) {
    super();
    this.#input = input;
    process.schedule(() => {
      if (this.#isPulled) return;
      while (!this.#isClosed && this.#unread.length > 0) this.emit('line', this.#unread.shift());
      this.close();
    });
  }

  get #unread(): string[] {
    this.#lines ??= String(this.#input.read() ?? '')
      .replace(/\r?\n$/, '')
      .split(/\r?\n/);
    return this.#lines;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit('close');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    this.#isPulled = true;
    yield* this.#unread;
    this.close();
  }
}
