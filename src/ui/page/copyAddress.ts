import { useWorkspace } from '../../workspace/workspace.ts';
import { copyText } from '../controls/clipboard.ts';
import { showsInput, usePageView } from './pageView.ts';

const OWN_COMPUTER = /^(127\.|\[::1\]$|0\.0\.0\.0$|(.*\.)?localhost$)/;

/** Copies a link, or embed code that holds one, and says what to know before passing it on. */
export function copyAddress(text: Promise<string>, name: 'Link' | 'Embed code'): void {
  const { day, days } = useWorkspace.getState();
  const provenance = days[day].document?.provenance;
  const warnings: string[] = [];
  if (!provenance?.sample && showsInput(usePageView.getState()))
    warnings.push('It holds your input, and Advent of Code asks you not to publish a real one.');
  if (OWN_COMPUTER.test(location.hostname))
    warnings.push(`It points at this computer (${location.hostname}), so nobody else can open it.`);
  void copyText(text, `${name} copied.`, warnings.join(' '));
}
