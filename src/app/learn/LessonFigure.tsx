import { useLayoutEffect, type ReactNode } from 'react';
import { poseQuestion } from '../../ui/lesson/question.ts';
import { pause } from '../../ui/stage/playback.ts';
import { useLesson } from './useLesson.ts';

export function LessonFigure(): ReactNode {
  const { lesson, props } = useLesson();
  const { step, own } = props;
  // A step is reached by its buttons, by a link, by a change of day or by a paste. All pass here.
  useLayoutEffect(() => {
    pause();
    poseQuestion(() => lesson.onAnswered?.(step, own));
    lesson.enter?.(step, own);
  }, [lesson, step, own]);
  return <lesson.Figure {...props} />;
}
