import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import type { ChoiceProps } from './choices.tsx';

// react-aria's tabs would add 24 kB to the script that the first picture waits for.

export function TabList<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, options, value, onChange } = props;
  const step = (event: KeyboardEvent, from: number): void => {
    const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey) return;
    event.preventDefault();
    const tabs = [...event.currentTarget.parentElement!.querySelectorAll('button')];
    tabs.at(to % options.length)!.focus();
    onChange(options.at(to % options.length)!.value);
  };
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {options.map((option, at) => (
        <button
          key={option.value}
          id={`tab-${option.value}`}
          type="button"
          role="tab"
          aria-selected={option.value === value}
          aria-controls={option.value === value ? `panel-${value}` : undefined}
          tabIndex={option.value === value ? 0 : -1}
          onClick={() => onChange(option.value)}
          onKeyDown={(event) => step(event, at)}
        >
          {option.label}
        </button>
      ))}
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
