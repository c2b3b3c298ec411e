import type { Day } from '../../core/days.ts';
import type { Lesson, LessonProps } from '../../ui/lesson/lesson.ts';
import { useQuestion } from '../../ui/lesson/question.ts';
import { usePageView } from '../../ui/page/pageView.ts';
import { useShownDay, useWorkspace } from '../../workspace/workspace.ts';
import { useDayLesson } from '../dayViews.ts';

interface ShownLesson {
  day: Day;
  lesson: Lesson;
  /** The present step's place, from 0. */
  at: number;
  props: LessonProps;
  /** Why the lesson shows its own scene although the user asked for their input. */
  refusal?: string;
}

/** The shown day's lesson, and where the user is in it. It suspends while that is fetched. */
export function useLesson(): ShownLesson {
  const day = useWorkspace((workspace) => workspace.day);
  const lesson = useDayLesson(day);
  const stepId = usePageView((page) => page.steps[day]);
  const ownInput = usePageView((page) => page.ownInput);
  const solved = useShownDay((state) => (ownInput && !state.draft ? state.solved : undefined));
  const isOpen = useQuestion((question) => question.open);

  const at = Math.max(
    0,
    lesson.steps.findIndex(({ id }) => id === stepId),
  );
  const { id, Question } = lesson.steps[at];
  const reason = solved?.document.text
    ? lesson.whyNot?.(solved)
    : 'There is no solved input to try.';
  const props = { step: id, own: reason ? undefined : solved, asking: isOpen && !!Question };
  return { day, lesson, at, props, refusal: ownInput ? reason : undefined };
}
