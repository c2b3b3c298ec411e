import * as v from 'valibot';
import { pageViewSchema, showsInput, usePageView, type PageView } from '../ui/page/pageView.ts';
import { openSheet } from '../ui/page/sheet.ts';
import { usePalette } from '../ui/theme/palette.ts';
import { isEmbedded } from '../workspace/links.ts';
import type { PageModel } from '../workspace/models.ts';
import { keepsake } from '../workspace/saving/keepsakes.ts';

const savedPage = keepsake('page', pageViewSchema);

function showPage(page: PageView): void {
  usePageView.setState(page);
  if (page.mode !== 'explore') openSheet();
}

/** Restores the mode, the lesson's step, Hide answers and the theme, and saves each change. */
export async function rememberPage(): Promise<void> {
  const saved = await savedPage.load();
  if (saved) showPage({ ...saved, presenting: false });
  usePageView.subscribe((page) => savedPage.save(page));
}

export const pageModel: PageModel = {
  showsInput: () => showsInput(usePageView.getState()),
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
    const { hideAnswers, theme, ...before } = usePageView.getState();
    // A link can hide the answers, but does not uncover them for someone who hid them.
    const page = v.parse(pageViewSchema, { hideAnswers, steps: before.steps, ...linked });
    showPage(isEmbedded ? page : { ...page, theme });
    return () => showPage({ ...usePageView.getState(), ...before });
  },
};
