import { useEffect, useEffectEvent } from 'react';

const TAKES_TEXT =
  'textarea, select, input:not([type=range], [type=radio], [type=checkbox]), [role=menu], dialog';

/** Whether the event happens where keys and pastes have a meaning of their own. */
export function isInTextField({ target }: Event): boolean {
  return target instanceof Element && target.closest(TAKES_TEXT) !== null;
}

/** A page-wide key, such as `k`, `?`, `mod+z` or `mod+shift+z`; `mod` is Ctrl or ⌘. */
export function useShortcut(shortcut: string, action: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const mod = event.ctrlKey || event.metaKey;
    // The input box changes in ways that the browser's own undo knows nothing of.
    const inInputBox =
      event.target instanceof Element && event.target.matches('[data-shares-history]');
    if (event.defaultPrevented || event.altKey || (isInTextField(event) && !(mod && inInputBox)))
      return;
    const prefix = mod ? (event.shiftKey ? 'mod+shift+' : 'mod+') : '';
    if (prefix + event.key.toLowerCase() !== shortcut) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
