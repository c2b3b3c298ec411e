import { rgb } from 'd3-color';
import { interpolatePlasma, interpolateViridis } from 'd3-scale-chromatic';

/** A colour for each position from 0 to 1. */
export type Ramp = (position: number) => string;

// Both ramps lose their ends, which would vanish against a dark or a light background.
export const warmRamp: Ramp = (position) => interpolatePlasma(0.1 + 0.82 * position);
export const coolRamp: Ramp = (position) => interpolateViridis(0.2 + 0.76 * position);

/** After Okabe and Ito's set, which colour-blind people can tell apart. */
export const HUES = {
  blue: '#3d9be0',
  orange: '#f0a020',
  green: '#14b38a',
  pink: '#dd6fae',
  red: '#ee5a24',
  grey: '#79839a',
};

/** `count` evenly spaced colours of a ramp, for a legend or for bucketed drawing. */
export function rampColours(ramp: Ramp, count = 12): string[] {
  return Array.from({ length: count }, (_, step) => ramp(step / (count - 1)));
}

/** An opaque colour as one element of a `Uint32Array` over RGBA bytes. */
export function packColour(colour: string): number {
  const { r, g, b } = rgb(colour).clamp();
  return new Uint32Array(Uint8Array.of(r, g, b, 255).buffer)[0];
}
