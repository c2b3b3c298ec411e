import type { Day } from '../core/days.ts';
import { aboutBeams } from '../days/beams/about.ts';
import { beamViews } from '../days/beams/index.ts';
import { beamModel } from '../days/beams/state/model.ts';
import { aboutBricks } from '../days/bricks/about.ts';
import { brickModel } from '../days/bricks/state/model.ts';
import type { DayAbout } from '../ui/day/dayAbout.ts';
import type { DayViews } from '../ui/day/dayViews.ts';
import type { DebugHelp } from '../ui/day/debugHelp.ts';
import type { Lesson } from '../ui/lesson/lesson.ts';
import { alreadyLoaded, onDemand, type OnDemand } from '../ui/helpers/onDemand.ts';
import type { Recipes } from '../ui/day/recipes.ts';
import type { Models } from '../workspace/models.ts';

interface DayEntry<D extends Day = Day> {
  about: DayAbout<D>;
  views: OnDemand<DayViews>;
  lesson: OnDemand<Lesson<D>>;
  recipes: OnDemand<Recipes>;
  debugHelp: () => Promise<DebugHelp>;
}

// The page's registry of days: what the workspace needs of each, and what the shell does.

export const DAY_MODELS: Models['days'] = { 16: beamModel, 22: brickModel };

const DAY_ENTRIES: { [D in Day]: DayEntry<D> } = {
  16: {
    about: aboutBeams,
    // A first visit opens on this day, and should not wait for a second request.
    views: alreadyLoaded(beamViews),
    lesson: onDemand(async () => (await import('../days/beams/lesson/index.tsx')).lesson),
    recipes: onDemand(async () => (await import('../days/beams/recipes.ts')).recipes),
    debugHelp: async () => (await import('../days/beams/debugHelp.ts')).debugHelp,
  },
  22: {
    about: aboutBricks,
    views: onDemand(async () => {
      const { brickViews } = await import('../days/bricks/index.ts');
      brickViews.prefetch?.();
      return brickViews;
    }),
    lesson: onDemand(async () => (await import('../days/bricks/lesson/index.tsx')).lesson),
    recipes: onDemand(async () => (await import('../days/bricks/recipes.ts')).recipes),
    debugHelp: async () => (await import('../days/bricks/debugHelp.ts')).debugHelp,
  },
};

export function prefetchDays(...scripts: ('views' | 'lesson' | 'recipes')[]): void {
  for (const entry of Object.values(DAY_ENTRIES))
    for (const script of scripts) entry[script].prefetch();
}

export function aboutDay(day: Day): DayAbout {
  return DAY_ENTRIES[day].about;
}

export function loadDebugHelp(day: Day): Promise<DebugHelp> {
  return DAY_ENTRIES[day].debugHelp();
}

// Each of these suspends while its script is fetched.

export function useDayViews(day: Day): DayViews {
  return DAY_ENTRIES[day].views.use();
}

export function useDayLesson<D extends Day>(day: D): Lesson<D> {
  return DAY_ENTRIES[day].lesson.use();
}

export function useDayRecipes(day: Day): Recipes {
  return DAY_ENTRIES[day].recipes.use();
}
