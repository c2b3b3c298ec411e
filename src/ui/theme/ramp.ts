import { lab, rgb } from 'd3-color';
import { between } from '../helpers/maths.ts';

/** After Okabe and Ito's set, which colour-blind people can tell apart. */
export const HUES = {
  blue: '#3d9be0',
  orange: '#f0a020',
  green: '#14b38a',
  pink: '#dd6fae',
  red: '#ee5a24',
  grey: '#8c9bbd',
};

/** The colour that lies `share` of the way from one to the other. */
export function mix(one: string, other: string, share: number): string {
  const [from, to] = [lab(one), lab(other)];
  const along = (axis: 'l' | 'a' | 'b'): number => between(from[axis], to[axis], share);
  return lab(along('l'), along('a'), along('b')).formatHex();
}

/** `length` colours that run evenly through the stops. */
export function rampThrough(length: number, ...stops: string[]): string[] {
  return Array.from({ length }, (_, shade) => {
    const position = (shade / (length - 1)) * (stops.length - 1);
    const before = Math.min(Math.floor(position), stops.length - 2);
    return mix(stops[before], stops[before + 1], position - before);
  });
}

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
