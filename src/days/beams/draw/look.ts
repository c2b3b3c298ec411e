import type { Palette } from '../../../ui/theme/palette.ts';
import { rampThrough } from '../../../ui/theme/ramp.ts';

export type Scheme = Palette['scheme'];

/** In the dark theme beams are light, which adds up. In the light theme they are ink on paper. */
export interface Look {
  /** How one beam lies on another. */
  blend: GlobalCompositeOperation;
  floor: string;
  /** The grid's border, and the lines between tiles. */
  rule: string;
  /** The front of the light: white-hot, or wet ink. */
  hot: string;
  /** What a splitter's flash and the front's glow fade through. */
  flash: string;
  /** How strong the glow is, or how far the ink bleeds. */
  halo: number;
  /** For what is only there to compare with. */
  quiet: string;
  pieces: { struck: string; idle: string; silver: string[]; glass: [string, string] };
  bars: { high: string; low: string };
  /** Both run along the blue to yellow axis, which colour-blind people see too. */
  stepRamp: string[];
  countRamp: string[];
  hues: Record<'blue' | 'gold' | 'green' | 'pink' | 'red' | 'violet', string>;
}

const SHADE_COUNT = 32;

export const LOOKS: Record<Scheme, Look> = {
  dark: {
    blend: 'lighter',
    floor: '#05060c',
    rule: '#1a1f30',
    hot: '#ffffff',
    flash: '#ffd9a0',
    halo: 1,
    quiet: '#4b5675',
    pieces: {
      struck: '#f4f7ff',
      idle: '#424b66',
      silver: ['#5d6f98', '#c3d2f0', '#ffffff', '#94a8d2', '#e6eeff', '#6d80ab'],
      glass: ['#e8f7ff', '#7fb0d8'],
    },
    bars: { high: '#5d6b94', low: '#2c3348' },
    stepRamp: rampThrough(
      SHADE_COUNT,
      '#19e0ff',
      '#2f7bff',
      '#8d4dff',
      '#f53d9e',
      '#ff6a2a',
      '#ffd23f',
    ),
    countRamp: rampThrough(SHADE_COUNT, '#8a2f7a', '#e8485c', '#ff9430', '#ffe98a'),
    hues: {
      blue: '#35a7ff',
      gold: '#ffae2b',
      green: '#1fd6a0',
      pink: '#ff6fc0',
      red: '#ff5a36',
      violet: '#4a55e0',
    },
  },
  light: {
    blend: 'multiply',
    floor: '#fffdf7',
    rule: '#e4dfd0',
    hot: '#0d0f1c',
    flash: '#3b3f8f',
    halo: 0.42,
    quiet: '#a9adbb',
    pieces: {
      struck: '#14172a',
      idle: '#bdb9ab',
      silver: ['#1d2238', '#56638a', '#c4cee6', '#46527a', '#8592b6', '#232a45'],
      glass: ['#7d93b8', '#232a45'],
    },
    bars: { high: '#8a90a8', low: '#cfccc2' },
    stepRamp: rampThrough(
      SHADE_COUNT,
      '#008fa6',
      '#1450c8',
      '#5b25b0',
      '#b8186e',
      '#dc4410',
      '#d99400',
    ),
    countRamp: rampThrough(SHADE_COUNT, '#f0b64a', '#e2571f', '#b0164f', '#4d0d4f'),
    hues: {
      blue: '#0b6fd0',
      gold: '#d97800',
      green: '#008f68',
      pink: '#c93d94',
      red: '#d6300f',
      violet: '#7f93dc',
    },
  },
};
