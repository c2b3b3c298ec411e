import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  look?: 'plain' | 'quiet' | 'primary' | 'link';
}

/** Set `aria-pressed` to make it a toggle. */
export function Button({ icon: Icon, look = 'plain', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className="button" data-look={look} {...rest}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({ label, ...rest }: IconButtonProps): ReactNode {
  return <Button look="quiet" data-square aria-label={label} title={label} {...rest} />;
}
