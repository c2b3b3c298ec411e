import { useRef, type ComponentProps, type ReactNode } from 'react';
import { useTab, useTabList } from 'react-aria';
import { Item, useTabListState, type Node, type TabListState } from 'react-stately';
import type { ChoiceProps } from './choices.tsx';

// The hooks weigh less than react-aria's components, and let a panel stand far from its list.

export function TabList<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  const list = useRef<HTMLDivElement>(null);
  const state = useTabListState({
    children: options.map((option) => <Item key={option.value}>{option.label}</Item>),
    selectedKey: value ?? undefined,
    onSelectionChange: (key) => onChange(key as Value),
  });
  const { tabListProps } = useTabList({ 'aria-label': label }, state, list);
  return (
    <div ref={list} className="tabs" {...tabListProps}>
      {[...state.collection].map((item) => (
        <Tab key={item.key} item={item} state={state} />
      ))}
    </div>
  );
}

function Tab({ item, state }: { item: Node<object>; state: TabListState<object> }): ReactNode {
  const { key, rendered } = item;
  const tab = useRef<HTMLDivElement>(null);
  const { tabProps, isSelected } = useTab({ key }, state, tab);
  return (
    <div
      ref={tab}
      {...tabProps}
      id={`tab-${key}`}
      aria-controls={isSelected ? `panel-${key}` : undefined}
    >
      {rendered}
    </div>
  );
}

export function TabPanel({ tab, ...rest }: { tab: string } & ComponentProps<'div'>): ReactNode {
  return (
    <div
      id={`panel-${tab}`}
      className="fill"
      role="tabpanel"
      aria-labelledby={`tab-${tab}`}
      {...rest}
    />
  );
}
