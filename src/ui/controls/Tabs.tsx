import type { ComponentProps, ReactNode } from 'react';
import * as Aria from 'react-aria-components';
import type { ChoiceProps } from './choices.tsx';

// The list and the panel are tied by id. Inside `Aria.Tabs`, all between them would render twice.
const tabId = (tab: string): string => `tab-${tab}`;
const panelId = (tab: string): string => `panel-${tab}`;

export function TabList<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  return (
    <Aria.Tabs
      className="tabs"
      selectedKey={value ?? undefined}
      onSelectionChange={(key) => onChange(key as Value)}
    >
      <Aria.TabList aria-label={label}>
        {options.map((option) => (
          <Aria.Tab
            key={option.value}
            id={option.value}
            render={(tab, { isSelected }) => (
              <div
                {...(tab as ComponentProps<'div'>)}
                id={tabId(option.value)}
                aria-controls={isSelected ? panelId(option.value) : undefined}
              />
            )}
          >
            {option.label}
          </Aria.Tab>
        ))}
      </Aria.TabList>
    </Aria.Tabs>
  );
}

export function TabPanel({ tab, ...rest }: { tab: string } & ComponentProps<'div'>): ReactNode {
  return (
    <div
      id={panelId(tab)}
      className="fill"
      role="tabpanel"
      aria-labelledby={tabId(tab)}
      {...rest}
    />
  );
}
