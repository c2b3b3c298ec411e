import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { dismissMessage, useMessage } from '../workspace/messages.ts';
import { IconButton } from '../ui/controls/Button.tsx';
import { dismissUncopied, useUncopied } from '../ui/controls/clipboard.ts';
import { Dialog } from '../ui/controls/Dialog.tsx';
import { ReloadButton } from './FaultBoundary.tsx';
import { ActivityNote } from './input/ActivityNote.tsx';
import { useReloadReason } from './offline.ts';

/** Long enough to read it slowly. */
function readingMilliseconds(text: string): number {
  return 3000 + 60 * text.length;
}

export function Toast(): ReactNode {
  const message = useMessage();
  useEffect(() => {
    if (!message || message.failure) return undefined;
    const timer = setTimeout(dismissMessage, readingMilliseconds(message.text));
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <section className="toast" aria-label="Messages" aria-live="polite">
      {message && (
        <div className="message floating" data-failure={message.failure || undefined}>
          <p role={message.failure ? 'alert' : undefined}>{message.text}</p>
          <IconButton icon={X} label="Dismiss" onClick={dismissMessage} />
        </div>
      )}
      <ReloadNote />
      <ActivityNote />
      <CopyByHand />
    </section>
  );
}

function ReloadNote(): ReactNode {
  const reason = useReloadReason();
  if (!reason) return null;
  return (
    <div className="message floating">
      <p>{reason}</p>
      <ReloadButton />
    </div>
  );
}

function CopyByHand(): ReactNode {
  const uncopied = useUncopied();
  if (!uncopied) return null;
  return (
    <Dialog title="Copy it from here" onClose={dismissUncopied}>
      <p>This browser did not let the page copy it. {uncopied.note}</p>
      <textarea
        readOnly
        rows={5}
        aria-label="Text to copy"
        data-autofocus
        value={uncopied.text}
        onFocus={({ target }) => target.select()}
      />
    </Dialog>
  );
}
