import { applyPalette, quantize } from 'gifenc';

/** Pixels that a band's colours are chosen from. */
const MOST_SAMPLES = 4000;

/**
 * gifenc tells only 32 levels of a channel apart, which would leave rings in a dark glow. So pixels
 * are split by brightness, and the darker bands are magnified and given colours of their own.
 */
const BANDS = [
  { gain: 4, share: 0.27 },
  { gain: 2, share: 0.4 },
  { gain: 1, share: 1 },
];

/** Of a pixel's red, green and blue. */
export function brightnessOf(pixel: number): number {
  return Math.max(pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255);
}

/** At most `most` colours for the RGBA `pixels`, and each pixel's index among them. */
export function reduceColours(
  pixels: Uint32Array,
  most: number,
): { palette: number[][]; indexes: Uint8Array } {
  const palette: number[][] = [];
  const indexes = new Uint8Array(pixels.length);
  const places = new Uint32Array(pixels.length);
  let least = 0;
  for (const { gain, share } of BANDS) {
    const limit = 256 / gain;
    let count = 0;
    for (let at = 0; at < pixels.length; at++) {
      const brightness = brightnessOf(pixels[at]);
      if (brightness >= least && brightness < limit) places[count++] = at;
    }
    least = limit;
    if (count === 0) continue;
    // No channel of this band overflows into the next, so one product scales all three.
    const magnified = places.subarray(0, count).map((at) => (pixels[at] & 0xffffff) * gain);
    const stride = Math.ceil(count / MOST_SAMPLES);
    const samples = magnified.filter((_, at) => at % stride === 0);
    const allowed = Math.floor(share * (most - palette.length));
    const colours = quantize(new Uint8Array(samples.buffer), allowed);
    applyPalette(new Uint8Array(magnified.buffer), colours).forEach((index, at) => {
      indexes[places[at]] = palette.length + index;
    });
    palette.push(...colours.map((colour) => colour.map((level) => Math.round(level / gain))));
  }
  return { palette, indexes };
}
