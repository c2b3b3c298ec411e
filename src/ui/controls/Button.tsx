import type { LucideIcon } from 'lucide-react';
import { memo, type ComponentProps, type ReactNode } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  icon?: LucideIcon;
  look?: 'plain' | 'quiet' | 'primary' | 'link';
}

/** Icons are most of the cost of rendering a toolbar again. */
const Glyph = memo(function Glyph({ icon: Icon }: { icon: LucideIcon }): ReactNode {
  return <Icon size={16} aria-hidden />;
});

/** Set `aria-pressed` to make it a toggle. */
export function Button({ icon, look = 'plain', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className="button" data-look={look} {...rest}>
      {icon && <Glyph icon={icon} />}
      {icon && children ? <span className="button-label">{children}</span> : children}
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
