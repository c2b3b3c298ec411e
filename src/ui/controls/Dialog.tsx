import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { IconButton } from './Button.tsx';

interface DialogProps {
  title: string;
  /** For another width than the usual one. */
  className?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is mounted. The focus then returns to where it was. */
export function Dialog({ title, className = '', onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    // React's `autoFocus` acts too early, while the dialog is still closed.
    element.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`floating dialog ${className}`}
      aria-label={title}
      closedby="any"
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <header>
        <h2>{title}</h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div className="flow">{children}</div>
    </dialog>
  );
}
