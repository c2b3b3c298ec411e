import { rgb } from 'd3-color';

/** A colour for each position from 0 to 1. */
export type Ramp = (position: number) => string;

/** `count` evenly spaced colours of a ramp, for a legend or for bucketed drawing. */
export function rampColours(ramp: Ramp, count = 12): string[] {
  return Array.from({ length: count }, (_, step) => ramp(step / (count - 1)));
}

/** An opaque colour as one element of a `Uint32Array` over RGBA bytes. */
export function packColour(colour: string): number {
  const { r, g, b } = rgb(colour).clamp();
  return new Uint32Array(Uint8Array.of(r, g, b, 255).buffer)[0];
}
