import { DAYS, type Day } from '../../core/days.ts';
import type { DebugHelp } from '../../ui/day/debugHelp.ts';
import { onDemand } from '../../ui/helpers/onDemand.ts';
import { loadDebugHelp } from '../dayViews.ts';

const loaded = new Map<Day, DebugHelp>();

/** The panel waits for every day's, since a program may turn out to be for any of them. */
export const helpScripts = onDemand(() =>
  Promise.all(DAYS.map(async (day) => loaded.set(day, await loadDebugHelp(day)))),
);

export function helpFor(day: Day): DebugHelp {
  return loaded.get(day)!;
}
