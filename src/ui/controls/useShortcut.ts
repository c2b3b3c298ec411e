import { useEffect, useEffectEvent } from 'react';

const TAKES_TEXT =
  'textarea, input:not([type=range], [type=radio], [type=checkbox]), [contenteditable=true], dialog';

function happensIn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

/** Whether the event happens where keys and pastes have a meaning of their own. */
export function isInTextField(event: Event): boolean {
  return happensIn(event, TAKES_TEXT);
}

/** Whether the focused element needs the key more than the page does. */
function isTaken(event: KeyboardEvent, mod: boolean): boolean {
  if (happensIn(event, 'dialog, [role=menu]')) return true;
  if (event.key === 'Escape') return false;
  if (/^(Arrow|Page)/.test(event.key) && happensIn(event, 'input, select, [role=dialog]'))
    return true;
  // The input box changes in ways that the browser's own undo knows nothing of.
  if (mod && happensIn(event, '[data-shares-history]')) return false;
  if (!mod && happensIn(event, '[type=number]')) return !/^[a-z?]$/i.test(event.key);
  return isInTextField(event);
}

/** A page-wide key, such as `k`, `?`, `escape`, `mod+z` or `mod+shift+z`; `mod` is Ctrl or ⌘. */
export function useShortcut(shortcut: string, action: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const mod = event.ctrlKey || event.metaKey;
    const prefix = mod ? (event.shiftKey ? 'mod+shift+' : 'mod+') : '';
    // A browser that fills in a form sends this event without a key.
    if (prefix + (event.key as string | undefined)?.toLowerCase() !== shortcut) return;
    if (event.defaultPrevented || event.altKey || isTaken(event, mod)) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
