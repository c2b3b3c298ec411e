import { createElement } from 'react';
import type { Lesson } from '../ui/lesson/lesson.ts';
import { onDemand, type OnDemand } from '../ui/onDemand.ts';
import type { Day } from '../core/samples.ts';
import { beamViews } from '../days/beams/index.ts';
import { beamModel } from '../days/beams/state/model.ts';
import { brickModel } from '../days/bricks/state/model.ts';
import type { DayViews } from '../ui/dayViews.ts';
import type { Models } from '../workspace/models.ts';
import { brickScript } from './laterScripts.ts';

// The page's registry of days.

export const DAY_MODELS: Models['days'] = { 16: beamModel, 22: brickModel };

const DAY_VIEWS: Record<Day, () => DayViews> = {
  16: () => beamViews,
  22: () => brickScript.use().brickViews,
};

/** A day's views. It suspends while they are fetched. */
export function useDayViews(day: Day): DayViews {
  return DAY_VIEWS[day]();
}

const LESSON_FILES = import.meta.glob<{ lesson: Lesson }>('../days/*/lesson/index.{ts,tsx}');

function lessonScript(folder: string, day: Day): OnDemand<{ lesson: Lesson }> {
  const load = Object.entries(LESSON_FILES).find(([path]) => path.includes(folder))?.[1];
  const lesson: Lesson = {
    Figure: function Figure() {
      return createElement(useDayViews(day).Stage);
    },
    steps: [
      {
        id: 'rules',
        title: 'The rules',
        Text: function Text() {
          return createElement(useDayViews(day).HowItWorks);
        },
      },
    ],
  };
  return onDemand(load ?? (() => Promise.resolve({ lesson })));
}

const DAY_LESSONS = { 16: lessonScript('beams', 16), 22: lessonScript('bricks', 22) };

/** A day's lesson. It suspends while that is fetched. */
export function useDayLesson(day: Day): Lesson {
  return DAY_LESSONS[day].use().lesson;
}
