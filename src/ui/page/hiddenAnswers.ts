import { create } from 'zustand';
import type { Part } from '../../core/debug/mistake.ts';
import { useWorkspace, type Workspace } from '../../workspace/workspace.ts';
import { changePage, usePageView } from './pageView.ts';

/** Each is an input and a part, so that another input starts covered and an edited one does not. */
const useRevealed = create<string[]>(() => []);

function keyOf({ day, days }: Workspace, part: Part): string {
  return `${days[day].document?.provenance.id}/${part}`;
}

/** Whether the shown input's answer to a part, and whatever gives it away, must be covered. */
export function useIsHidden(part: Part): boolean {
  const hiding = usePageView((page) => page.hideAnswers);
  const key = useWorkspace((workspace) => hiding && keyOf(workspace, part));
  return useRevealed((revealed) => key !== false && !revealed.includes(key));
}

export function useIsAnyHidden(): boolean {
  return [useIsHidden(1), useIsHidden(2)].includes(true);
}

/** `useIsHidden`, for an action such as an export. */
export function isHidden(part: Part): boolean {
  const key = keyOf(useWorkspace.getState(), part);
  return usePageView.getState().hideAnswers && !useRevealed.getState().includes(key);
}

export function reveal(part: Part): void {
  useRevealed.setState((revealed) => [...revealed, keyOf(useWorkspace.getState(), part)], true);
}

export function hideAnswers(hidden: boolean): void {
  useRevealed.setState([], true);
  changePage({ hideAnswers: hidden });
}
