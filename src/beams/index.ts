import type { DayViews } from '../ui/dayViews.ts';

export const beamViews: DayViews = {
  Stage: () => null,
  Details: () => null,
  HowItWorks: () => null,
  keys: [],
  dataFiles: [],
};
