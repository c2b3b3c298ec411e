import type { ReactNode } from 'react';
import { useShownDay } from '../workspace/workspace.ts';
import { Disclosure } from '../ui/controls/Disclosure.tsx';
import { Answers } from './Answers.tsx';
import { DayPart } from './DayPart.tsx';
import { Guard } from './Guard.tsx';
import { Header } from './Header.tsx';
import { DropTarget } from './input/DropTarget.tsx';
import { InputSection } from './input/InputSection.tsx';
import { debugScript } from './laterScripts.ts';
import { SavedWork } from './SavedWork.tsx';
import { ShareBar } from './share/ShareBar.tsx';
import { Stage, useIsOutdated } from './Stage.tsx';
import { Toast } from './Toast.tsx';

function Debugging(): ReactNode {
  const { DebugPanel } = debugScript.use();
  return <DebugPanel />;
}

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
        <Disclosure title="Why is my answer wrong?">
          <Guard>{hasResult && <Debugging />}</Guard>
        </Disclosure>
        {!outdated && (
          <section className="details flow" aria-label="Details">
            <DayPart part="Details" />
          </section>
        )}
        <Disclosure title="How it works">
          <DayPart part="HowItWorks" />
        </Disclosure>
        <Disclosure title="Saved work">
          <SavedWork />
        </Disclosure>
        <p className="credit muted small">
          Unofficial. The puzzles are from{' '}
          <a href="https://adventofcode.com/2023" rel="noreferrer">
            Advent of Code
          </a>{' '}
          by Eric Wastl.
        </p>
      </aside>
      <Stage />
      <ShareBar />
      <DropTarget />
      <Toast />
    </div>
  );
}
