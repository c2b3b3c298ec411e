import { applyPalette, quantize } from 'gifenc';

/** A band's colours are chosen from about so many of its pixels. */
const MOST_SAMPLES = 4000;
/** A colour with as many pixels as one of these is sampled once more, so that a swatch is never missed. */
const NOTABLE_COUNTS = [16, 32, 64];

/**
 * gifenc tells only 32 levels of a channel apart, which would leave rings in a dark glow or on pale
 * paper. So those bands of colour are magnified, and each gets a share of the colours still free.
 * A pixel is in the first band that has all its channels, from `least` up.
 */
const BANDS = [
  { least: 0, gain: 4, share: 0.27 },
  { least: 0, gain: 2, share: 0.4 },
  { least: 192, gain: 4, share: 0.3 },
  { least: 0, gain: 1, share: 1 },
];
const GREY = 0x010101;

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
  const isTaken = new Uint8Array(pixels.length);
  for (const { least, gain, share } of BANDS) {
    const outsideBand = (256 - 256 / gain) * GREY;
    let count = 0;
    for (let at = 0; at < pixels.length; at++) {
      if (isTaken[at] || (pixels[at] & outsideBand) !== least * GREY) continue;
      isTaken[at] = 1;
      places[count++] = at;
    }
    if (count === 0) continue;
    // No channel of this band overflows into the next, so one product scales all three.
    const magnified = places
      .subarray(0, count)
      .map((at) => ((pixels[at] & 0xffffff) - least * GREY) * gain);
    const allowed = Math.floor(share * (most - palette.length));
    const colours = quantize(new Uint8Array(samplesOf(magnified).buffer), allowed);
    applyPalette(new Uint8Array(magnified.buffer), colours).forEach((index, at) => {
      indexes[places[at]] = palette.length + index;
    });
    palette.push(
      ...colours.map((colour) => colour.map((level) => least + Math.round(level / gain))),
    );
  }
  return { palette, indexes };
}

function samplesOf(pixels: Uint32Array): Uint32Array {
  const stride = Math.ceil(pixels.length / MOST_SAMPLES);
  const countOfShade = new Uint32Array(16 ** 3);
  return pixels.filter((pixel, at) => {
    const shade = ((pixel >> 4) & 0xf) | ((pixel >> 8) & 0xf0) | ((pixel >> 12) & 0xf00);
    return NOTABLE_COUNTS.includes(++countOfShade[shade]) || at % stride === 0;
  });
}
