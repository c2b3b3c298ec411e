import { shallow } from 'zustand/shallow';
import { LOOKING_UP } from './lens.ts';
import type { Angles } from './scene.ts';

export const VIEWPOINTS = {
  '3d': { label: '3D', angles: null },
  up: { label: 'Up the tower', angles: { azimuth: 32, elevation: LOOKING_UP } },
  front: { label: 'Front (x–z)', angles: { azimuth: 0, elevation: 0 } },
  side: { label: 'Side (y–z)', angles: { azimuth: 90, elevation: 0 } },
  top: { label: 'Top', angles: { azimuth: 0, elevation: 90 } },
};

export type Viewpoint = keyof typeof VIEWPOINTS;

export const VIEWPOINT_OPTIONS = Object.entries(VIEWPOINTS).map(([value, { label }]) => ({
  value: value as Viewpoint,
  label,
}));

export function viewpointOf(angles: Angles | null): Viewpoint {
  const found = VIEWPOINT_OPTIONS.find(({ value }) => shallow(VIEWPOINTS[value].angles, angles));
  return found?.value ?? '3d';
}
