import type { ReactNode, RefObject } from 'react';
import * as Aria from 'react-aria-components';

export interface PopoverProps {
  label: string;
  trigger: RefObject<HTMLElement | null>;
  onClose: () => void;
  children: ReactNode;
}

export function Popover({ label, trigger, onClose, children }: PopoverProps): ReactNode {
  return (
    <Aria.Popover
      className="floating popover"
      placement="bottom end"
      offset={6}
      containerPadding={8}
      aria-label={label}
      triggerRef={trigger}
      isOpen
      onOpenChange={onClose}
    >
      {children}
    </Aria.Popover>
  );
}
