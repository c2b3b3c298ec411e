import type { LucideIcon } from 'lucide-react';
import { Suspense, useRef, useState, type ReactNode } from 'react';
import { onDemand } from '../helpers/onDemand.ts';
import { Button } from './Button.tsx';
import type { PopoverProps } from './Popover.tsx';

export const popoverScript = onDemand(() => import('./Popover.tsx'));

function LoadedPopover(props: PopoverProps): ReactNode {
  const { Popover } = popoverScript.use();
  return <Popover {...props} />;
}

interface PopoverButtonProps {
  icon: LucideIcon;
  label: string;
  /** One control a row. A button among them closes the popover; a switch or a choice leaves it open. */
  children: ReactNode;
}

/** Keeps the controls that are seldom needed behind one button. */
export function PopoverButton({ icon, label, children }: PopoverButtonProps): ReactNode {
  const trigger = useRef<HTMLButtonElement>(null);
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button
        ref={trigger}
        look="quiet"
        icon={icon}
        title={label}
        aria-label={label}
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      <Suspense>
        {open && (
          <LoadedPopover label={label} trigger={trigger} onClose={() => setOpen(false)}>
            <div
              className="popover-rows"
              role="presentation"
              onClick={({ target }) => (target as Element).closest('button') && setOpen(false)}
            >
              {children}
            </div>
          </LoadedPopover>
        )}
      </Suspense>
    </>
  );
}
