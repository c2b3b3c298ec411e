import type { DayViews } from '../ui/dayViews.ts';

export const brickViews: DayViews = {
  Stage: () => null,
  Details: () => null,
  HowItWorks: () => null,
  keys: [],
  dataFiles: [],
};
