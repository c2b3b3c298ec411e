import { lazy, type ReactNode } from 'react';
import { useShownDay } from '../state/workspace.ts';
import { Disclosure } from '../ui/Disclosure.tsx';
import { Answers } from './Answers.tsx';
import { DayPart } from './DayPart.tsx';
import { Header } from './Header.tsx';
import { DropTarget } from './input/DropTarget.tsx';
import { InputSection } from './input/InputSection.tsx';
import { Stage, useIsOutdated } from './Stage.tsx';
import { Toast } from './Toast.tsx';

const DebugPanel = lazy(async () => ({
  default: (await import('./debug/DebugPanel.tsx')).DebugPanel,
}));

export function App(): ReactNode {
  const outdated = useIsOutdated();
  const hasResult = useShownDay((state) => state.solved !== undefined);
  return (
    <div className="app">
      <header className="top">
        <Header />
        <Answers />
      </header>
      <aside className="panel" aria-label="Input and details">
        <InputSection />
        {!outdated && (
          <section className="details flow" aria-label="Details">
            <DayPart part="Details" />
          </section>
        )}
        <Disclosure title="Why is my answer wrong?">{hasResult && <DebugPanel />}</Disclosure>
        <Disclosure title="How it works">
          <DayPart part="HowItWorks" />
        </Disclosure>
      </aside>
      <Stage />
      <DropTarget />
      <Toast />
    </div>
  );
}
