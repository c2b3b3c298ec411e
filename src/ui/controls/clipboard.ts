import { create } from 'zustand';
import { tell, tellFailure } from '../../workspace/messages.ts';

/** A text that the browser would not copy, to be shown so that the user can. */
export const useUncopied = create<{ text: string; note: string } | null>(() => null);

export function dismissUncopied(): void {
  useUncopied.setState(null, true);
}

/** Copies a text and says so, with a `note`. A promised text still counts as the click's doing. */
export async function copyText(
  text: string | Promise<string>,
  confirmation: string,
  note = '',
): Promise<void> {
  const ready = Promise.resolve(text);
  try {
    const item = new ClipboardItem({
      'text/plain': ready.then((whole) => new Blob([whole], { type: 'text/plain' })),
    });
    await Promise.all([ready, navigator.clipboard.write([item])]);
    tell(`${confirmation} ${note}`.trim());
  } catch {
    await ready.then((whole) => useUncopied.setState({ text: whole, note }, true), tellFailure);
  }
}
