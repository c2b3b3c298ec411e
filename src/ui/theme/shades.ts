import { interpolateViridis } from 'd3-scale-chromatic';

const SHADE_COUNT = 48;

/** Viridis without its ends, which would vanish against a dark or a light background. */
export const COOL_SHADES = Array.from({ length: SHADE_COUNT }, (_, at) =>
  interpolateViridis(0.2 + (0.76 * at) / (SHADE_COUNT - 1)),
);
