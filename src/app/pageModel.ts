import * as v from 'valibot';
import { pageViewSchema, usePageView } from '../ui/page/pageView.ts';
import { openSheet } from '../ui/page/sheet.ts';
import { usePalette } from '../ui/theme/palette.ts';
import type { PageModel } from '../workspace/models.ts';

const STORAGE_KEY = 'beams-and-bricks/page';

/** Restores the mode, the lesson's step, Hide answers and the theme, and saves each change. */
export function rememberPage(): void {
  // Where storage is blocked, full or corrupt, the page works on without these few settings.
  try {
    const saved: unknown = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    usePageView.setState({ ...v.parse(pageViewSchema, saved), presenting: false });
  } catch {}
  if (usePageView.getState().mode !== 'explore') openSheet();
  usePageView.subscribe((page) => {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(page));
    } catch {}
  });
}

export const pageModel: PageModel = {
  subscribe: usePageView.subscribe,
  toSaved: () => ({}),
  fromSaved() {},
  toLink({ embed }) {
    const { mode, steps, ownInput, presenting, hideAnswers } = usePageView.getState();
    return {
      // A program never travels, so Debug would have nothing to show.
      ...(mode === 'learn' && { mode, steps, ownInput, presenting }),
      ...(hideAnswers && { hideAnswers }),
      // An embed has no switch of its own, and should suit the page that it was made for.
      ...(embed && { theme: usePalette.getState().scheme }),
    };
  },
  fromLink(linked) {
    const { hideAnswers, theme } = usePageView.getState();
    // A link can hide the answers, but does not uncover them for someone who hid them.
    const page = v.parse(pageViewSchema, { hideAnswers, theme, ...linked });
    usePageView.setState(page);
    if (page.mode !== 'explore') openSheet();
  },
};
