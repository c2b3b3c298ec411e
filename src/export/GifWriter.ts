import { GIFEncoder } from 'gifenc';
import { brightnessOf, reduceColours } from './gifPalette.ts';

/** A pixel that is this near to what is shown already, summed over red, green and blue, is left alone. */
const TOLERANCE = 14;
const TOLERANCE_AT_REST = 2;
/** In the dark a small step shows, so the tolerance is at most this share of the brightness. */
const TOLERANCE_IN_DARK = 0.2;
/** One index is kept for the pixels that are left alone. */
const UNCHANGED = 255;
const KEEP_FRAME_BEHIND = 1;

type Pixels = Pick<ImageData, 'data' | 'width' | 'height'>;

/** Writes a looping GIF in which each frame holds only the pixels that changed, in colours of its own. */
export class GifWriter {
  readonly #gif = GIFEncoder();
  /** What each pixel was meant to be when it was last written. */
  #shown?: Uint32Array;
  #previous?: Uint32Array;

  addFrame({ data, width, height }: Pixels, milliseconds: number): void {
    const pixels = new Uint32Array(data.buffer);
    const previous = this.#previous;
    const shown = (this.#shown ??= pixels.slice());
    this.#previous = pixels;
    const changed = new Uint32Array(pixels.length);
    let count = 0;
    for (let at = 0; at < pixels.length; at++) {
      // One that has come to rest is put right, or faint traces of all that passed would stay.
      const tolerance = pixels[at] === previous?.[at] ? TOLERANCE_AT_REST : toleranceOf(pixels[at]);
      if (previous && distance(pixels[at], shown[at]) <= tolerance) continue;
      shown[at] = pixels[at];
      changed[count++] = at;
    }
    const colours = changed.subarray(0, count).map((at) => pixels[at]);
    const { palette, indexes: changedIndexes } = reduceColours(colours, UNCHANGED);
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    changedIndexes.forEach((index, at) => {
      indexes[changed[at]] = index;
    });
    this.#gif.writeFrame(indexes, width, height, {
      palette: Array.from({ length: UNCHANGED + 1 }, (_, at) => palette[at] ?? [0, 0, 0]),
      delay: milliseconds,
      transparent: previous !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME_BEHIND,
    });
  }

  finish(): Uint8Array<ArrayBuffer> {
    this.#gif.finish();
    return this.#gif.bytesView();
  }
}

function toleranceOf(pixel: number): number {
  return Math.min(TOLERANCE, TOLERANCE_IN_DARK * brightnessOf(pixel));
}

function distance(one: number, other: number): number {
  const apart = (shift: number): number =>
    Math.abs(((one >> shift) & 255) - ((other >> shift) & 255));
  return one === other ? 0 : apart(0) + apart(8) + apart(16);
}
