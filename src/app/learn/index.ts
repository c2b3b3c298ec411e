export { LessonFigure } from './LessonFigure.tsx';
export { LessonPanel } from './LessonPanel.tsx';
