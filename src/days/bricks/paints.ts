import type { Palette } from '../../ui/theme/palette.ts';
import { rampThrough } from '../../ui/theme/ramp.ts';

/** The colours of the bricks and their ground in one theme. */
export interface Paints {
  /** From a brick that brings down one other to the spine. Its lightness runs one way. */
  load: string[];
  safe: string;
  falling: string;
  /** A chain reaction's bricks before, during and after their fall. */
  doomed: string;
  wave: string;
  fallen: string;
  selected: string;
  wrong: string;
  /** For a brick that steps back, while it is solid and once it is glass. */
  faded: string;
  glass: string;
  plinth: string;
  /** The pool of light on the floor, and the haze behind the tower. */
  floor: string;
  haze: string;
}

const SHADE_COUNT = 48;

export const PAINTS: Record<Palette['scheme'], Paints> = {
  dark: {
    load: rampThrough(
      SHADE_COUNT,
      '#5468a8',
      '#5b6bb0',
      '#7f66b0',
      '#dd6470',
      '#f98a34',
      '#ffb92e',
    ),
    safe: '#9ea9c6',
    falling: '#ee9333',
    doomed: '#7583bd',
    wave: '#fbb333',
    fallen: '#cf5a45',
    selected: '#f4f7ff',
    wrong: '#f4562e',
    faded: '#525d80',
    glass: '#8fa6e0',
    plinth: '#46527e',
    floor: '#303d73',
    haze: '#182147',
  },
  light: {
    load: rampThrough(
      SHADE_COUNT,
      '#b7c9e8',
      '#c0c7e2',
      '#ecbf9c',
      '#f9a040',
      '#f26f2a',
      '#e23a22',
    ),
    safe: '#e2dacb',
    falling: '#f2922e',
    doomed: '#9fb2dc',
    wave: '#ffc229',
    fallen: '#dd5430',
    selected: '#2d3a66',
    wrong: '#dc3a22',
    faded: '#dcdcdc',
    glass: '#55648c',
    plinth: '#ece8df',
    floor: '#ffffff',
    haze: '#e6e6ea',
  },
};
