import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { dismissMessage, useMessage } from '../workspace/messages.ts';
import { IconButton } from '../ui/controls/Button.tsx';

const READING_MILLISECONDS = 6000;

export function Toast(): ReactNode {
  const message = useMessage();
  useEffect(() => {
    if (!message || message.failure) return undefined;
    const timer = setTimeout(dismissMessage, READING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <section className="toast" aria-label="Messages" aria-live="polite">
      {message && (
        <div className="floating" data-failure={message.failure || undefined}>
          <p role={message.failure ? 'alert' : undefined}>{message.text}</p>
          <IconButton icon={X} label="Dismiss" onClick={dismissMessage} />
        </div>
      )}
    </section>
  );
}
