import { X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { useShowInPanel } from '../page/sheet.ts';
import { IconButton } from './Button.tsx';
import { useShortcut } from './useShortcut.ts';

interface CardProps {
  /** Its name for a screen reader, such as "Selected tile". */
  label: string;
  title: ReactNode;
  /** A value that changes with the selection, which brings the card into view again. */
  subject: string | number;
  /** Clears the selection. Esc does too, wherever the focus is. */
  onClose: () => void;
  /** Buttons. They come before the facts, so that a small phone shows them. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** What is selected in the picture, for the panel. */
export function Card({ label, title, subject, onClose, actions, children }: CardProps): ReactNode {
  const card = useRef<HTMLElement>(null);
  useShowInPanel(card, subject);
  useShortcut('escape', onClose);
  const close = (): void => {
    // The button is about to go, which would leave the keyboard nowhere.
    card.current?.closest<HTMLElement>('.panel')?.focus({ preventScroll: true });
    onClose();
  };
  return (
    <section ref={card} className="card selection-card" aria-label={label}>
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Clear selection" onClick={close} />
      </header>
      {actions && <div className="row">{actions}</div>}
      {children}
    </section>
  );
}
