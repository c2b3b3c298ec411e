import { lab, rgb } from 'd3-color';

/** After Okabe and Ito's set, which colour-blind people can tell apart. */
export const HUES = {
  blue: '#3d9be0',
  orange: '#f0a020',
  green: '#14b38a',
  pink: '#dd6fae',
  red: '#ee5a24',
  grey: '#8c9bbd',
};

/** Every frame asks for the same hundred or so. */
const packed = new Map<string, number>();

/** An opaque colour as one element of a `Uint32Array` over RGBA bytes. */
export function packColour(colour: string): number {
  if (!packed.has(colour)) {
    const { r, g, b } = rgb(colour).clamp();
    packed.set(colour, new Uint32Array(Uint8Array.of(r, g, b, 255).buffer)[0]);
  }
  return packed.get(colour)!;
}

/** Black or white, whichever reads better on a colour that is lit at `brightness`. */
export function inkOn(colour: string, brightness = 1): string {
  return lab(colour).l * brightness > 52 ? '#10131a' : '#ffffff';
}
