/**
 * Working memory, handed out in pieces that never overlap. Allocating a typed array costs as much
 * as settling a hundred bricks, so the pieces are cut from one buffer for as long as that lasts.
 * With no buffer, as by default, every piece is a new array that its taker may keep.
 */
export class Scratch {
  private readonly buffer: ArrayBuffer;
  private used = 0;

  constructor(buffer = new ArrayBuffer(0)) {
    this.buffer = buffer;
  }

  /** An array that may hold old values. */
  ints(length: number): Int32Array {
    const start = this.used;
    if (start + 4 * length >= this.buffer.byteLength) return new Int32Array(length);
    this.used += 4 * length;
    return new Int32Array(this.buffer, start, length);
  }

  zeros(length: number): Int32Array {
    const array = this.ints(length);
    // A new array is zero already, and its pages cost nothing until they are written to.
    return array.buffer === this.buffer ? array.fill(0) : array;
  }

  /** Bytes that may hold old values. */
  bytes(length: number): Uint8Array {
    const { buffer, byteOffset } = this.ints(Math.ceil(length / 4));
    return new Uint8Array(buffer, byteOffset, length);
  }
}

/** Ample for any real input. */
const LENT_BYTES = 2 ** 20;
const idleBuffers: ArrayBuffer[] = [];

/** Lends memory to `work` alone until it returns, so its result must hold none of it. */
export function withScratch<Result>(work: (scratch: Scratch) => Result): Result {
  const buffer = idleBuffers.pop() ?? new ArrayBuffer(LENT_BYTES);
  try {
    return work(new Scratch(buffer));
  } finally {
    idleBuffers.push(buffer);
  }
}
