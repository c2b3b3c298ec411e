import { applyPalette, GIFEncoder, quantize } from 'gifenc';

/** A pixel that is this near to what is shown already, summed over red, green and blue, is left alone. */
const TOLERANCE = 14;
const TOLERANCE_AT_REST = 4;
/** Pixels that a frame's colours are chosen from. */
const MOST_SAMPLES = 20_000;
/** One index is kept for the pixels that are left alone. */
const UNCHANGED = 255;
const KEEP_FRAME_BEHIND = 1;

// gifenc tells only 32 levels of a colour apart, which would leave rings in a dark glow. So it is
// given the levels with the dark ones spread out.
const GAMMA = 1.6;
const SPREAD = Uint8Array.from({ length: 256 }, (_, level) =>
  Math.round(255 * (level / 255) ** (1 / GAMMA)),
);
const unspread = (level: number): number => Math.round(255 * (level / 255) ** GAMMA);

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
      const tolerance = pixels[at] === previous?.[at] ? TOLERANCE_AT_REST : TOLERANCE;
      if (previous && distance(pixels[at], shown[at]) <= tolerance) continue;
      shown[at] = pixels[at];
      changed[count++] = at;
    }
    const colours = changed.subarray(0, count).map((at) => pixels[at]);
    const channels = new Uint8Array(colours.buffer);
    channels.set(channels.map((level) => SPREAD[level]));
    const stride = Math.ceil(count / MOST_SAMPLES);
    const samples = colours.filter((_, at) => at % stride === 0);
    const palette = count > 0 ? quantize(new Uint8Array(samples.buffer), UNCHANGED) : [];
    const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
    applyPalette(channels, palette).forEach((index, at) => {
      indexes[changed[at]] = index;
    });
    this.#gif.writeFrame(indexes, width, height, {
      palette: Array.from(
        { length: UNCHANGED + 1 },
        (_, at) => palette[at]?.map(unspread) ?? [0, 0, 0],
      ),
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

function distance(one: number, other: number): number {
  const apart = (shift: number): number =>
    Math.abs(((one >> shift) & 255) - ((other >> shift) & 255));
  return one === other ? 0 : apart(0) + apart(8) + apart(16);
}
