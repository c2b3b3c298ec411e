import type { ReactNode } from 'react';
import { Header, MenuItem, MenuSection } from 'react-aria-components';
import type { ChoiceProps } from '../../ui/controls/choices.tsx';

/** A choice inside a menu, which leaves the menu open. */
export function OptionRow<Value extends string | number>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  return (
    <MenuSection
      className="segmented"
      selectionMode="single"
      selectedKeys={value === null ? [] : [value]}
      shouldCloseOnSelect={false}
    >
      <Header>{label}</Header>
      {options.map((option) => (
        <MenuItem key={option.value} id={option.value} onAction={() => onChange(option.value)}>
          {option.label}
        </MenuItem>
      ))}
    </MenuSection>
  );
}
